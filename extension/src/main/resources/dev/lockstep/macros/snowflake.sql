{# Where dbt-snowflake spells a built-in macro its own way, and the macros that it adds. #}

{% macro snowflake__current_timestamp() %}convert_timezone('UTC', current_timestamp()){% endmacro %}
{% macro snowflake__snapshot_get_time() %}to_timestamp_ntz({{ current_timestamp() }}){% endmacro %}
{% macro snowflake__bool_or(expression) %}boolor_agg({{ expression }}){% endmacro %}
{% macro snowflake__escape_single_quotes(expression) %}{{ expression | replace("'", "\\'") }}{% endmacro %}
{% macro snowflake__array_construct(inputs=[], data_type='integer') %}array_construct({{ inputs | join(', ') }}){% endmacro %}
{% macro snowflake__safe_cast(field, type) %}
  {{- dbt.cast(field, type) if type | upper == 'VARIANT' else 'try_cast(' ~ (dbt.string_literal(field) if field is number else field) ~ ' as ' ~ type ~ ')' -}}
{% endmacro %}

{% macro snowflake_dml_explicit_transaction(dml) %}begin;
{{ dml }};
commit;{% endmacro %}

{# Query tags have no effect. #}
{% macro get_current_query_tag() %}{% endmacro %}
{% macro snowflake__set_query_tag() %}{{ return(none) }}{% endmacro %}
{% macro snowflake__unset_query_tag(original_query_tag) %}{% endmacro %}
