{# Where dbt-sqlserver spells a built-in macro its own way. #}

{% macro sqlserver__generate_schema_name(custom_schema_name=none, node=none) %}
  {%- set prefixed = adapter.behavior.dbt_sqlserver_use_default_schema_concat.no_warn or var('dbt_sqlserver_use_default_schema_concat', false) -%}
  {{- dbt.default__generate_schema_name(custom_schema_name, node) if prefixed or custom_schema_name is none else custom_schema_name | trim -}}
{% endmacro %}

{% macro sqlserver__current_timestamp() %}cast(sysdatetime() as datetime2(6)){% endmacro %}
{% macro sqlserver__dateadd(datepart, interval, from_date_or_timestamp) %}dateadd({{ datepart }}, {{ interval }}, cast({{ from_date_or_timestamp }} as datetime2(6))){% endmacro %}
{# dbt gives a date, even for an hour. #}
{% macro sqlserver__date_trunc(datepart, date) %}
  {%- set epoch = "cast('1900-01-01' as datetime2)" -%}
  cast(dateadd({{ datepart }}, datediff({{ datepart }}, {{ epoch }}, {{ date }}), {{ epoch }}) as date)
{%- endmacro %}

{% macro sqlserver__safe_cast(field, type) %}try_cast({{ field }} as {{ type }}){% endmacro %}
{% macro sqlserver__cast_bool_to_text(field) %}case {{ field }} when 1 then 'true' when 0 then 'false' end{% endmacro %}
{% macro sqlserver__concat(fields) %}{{ 'concat(' ~ fields | join(', ') ~ ')' if fields | length > 1 else fields[0] }}{% endmacro %}
{% macro sqlserver__hash(field) %}lower(convert(varchar(32), hashbytes('md5', coalesce(convert(varchar(8000), {{ field }}), '')), 2)){% endmacro %}
{% macro sqlserver__length(expression) %}len({{ expression }}){% endmacro %}
{% macro sqlserver__position(substring_text, string_text) %}charindex({{ substring_text }}, {{ string_text }}){% endmacro %}
{% macro sqlserver__split_part(string_text, delimiter_text, part_number) %}
  {%- set parts = 'string_split(' ~ string_text ~ ', ' ~ delimiter_text ~ ', 1)' -%}
  (select ltrim(part.value) from {{ parts }} as part where part.ordinal = {{ part_number }}{{ ' + 1 + (select count(*) from ' ~ parts ~ ' as every)' if part_number < 0 }})
{%- endmacro %}

{% macro sqlserver__any_value(expression) %}min({{ expression }}){% endmacro %}
{# dbt ignores the limit. #}
{% macro sqlserver__listagg(measure, delimiter_text, order_by_clause, limit_num) %}string_agg({{ measure }}, {{ delimiter_text }}){{ ' within group (' ~ order_by_clause ~ ')' if order_by_clause }}{% endmacro %}

{# For projects that put dbt first in the search order of dbt_utils. #}
{% macro sqlserver__get_tables_by_pattern_sql(schema_pattern, table_pattern, exclude='', database=target.database) %}
  select table_schema, table_name, {{ dbt_utils.get_table_types_sql() }} from {{ database }}.information_schema.tables
  where table_schema like '{{ schema_pattern }}' and table_name like '{{ table_pattern }}' and table_name not like '{{ exclude }}'
{% endmacro %}
