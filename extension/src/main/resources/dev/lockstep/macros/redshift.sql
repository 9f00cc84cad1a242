{# Where dbt-redshift spells a built-in macro otherwise than dbt-postgres. #}

{% macro redshift__current_timestamp() %}getdate(){% endmacro %}
{% macro redshift__current_timestamp_backcompat() %}getdate(){% endmacro %}
{% macro redshift__current_timestamp_in_utc_backcompat() %}getdate(){% endmacro %}
{% macro redshift__dateadd(datepart, interval, from_date_or_timestamp) %}{{ dbt.default__dateadd(datepart, interval, from_date_or_timestamp) }}{% endmacro %}
{% macro redshift__datediff(first_date, second_date, datepart) %}{{ dbt.default__datediff(first_date, second_date, datepart) }}{% endmacro %}
{% macro redshift__length(expression) %}len({{ expression }}){% endmacro %}
{% macro redshift__cast_bool_to_text(field) %}case ({{ field }}) when true then 'true' when false then 'false' end{% endmacro %}
{% macro redshift__array_construct(inputs=[], data_type='integer') %}array({{ inputs | join(', ') }}){% endmacro %}
{% macro redshift__array_concat(array_1, array_2) %}array_concat({{ array_1 }}, {{ array_2 }}){% endmacro %}
{% macro redshift__array_append(array, new_element) %}{{ array_concat(array, array_construct([new_element])) }}{% endmacro %}

{% macro redshift__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {{- (dbt.postgres__listagg if limit_num else dbt.default__listagg)(measure, delimiter_text, order_by_clause, limit_num) -}}
{% endmacro %}
