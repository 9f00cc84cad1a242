{# Where dbt-duckdb spells a built-in macro its own way. #}

{% macro duckdb__snapshot_get_time() %}{{ current_timestamp() }}::timestamp{% endmacro %}
{% macro duckdb__any_value(expression) %}arbitrary({{ expression }}){% endmacro %}
{% macro duckdb__date(year, month, day) %}make_date({{ year }}, {{ month }}, {{ day }}){% endmacro %}
{% macro duckdb__split_part(string_text, delimiter_text, part_number) %}string_split({{ string_text }}, {{ delimiter_text }})[{{ part_number }}]{% endmacro %}
{% macro duckdb__generate_series(upper_bound) %}select generated_number from generate_series(1, {{ upper_bound }}) as series(generated_number){% endmacro %}

{% macro duckdb__dateadd(datepart, interval, from_date_or_timestamp) %}
  {%- set step = {'quarter': '3 month', 'week': '7 day'}.get(datepart | lower, '1 ' ~ datepart) -%}
  ({{ from_date_or_timestamp }} + cast({{ interval }} as bigint) * interval {{ step }})
{%- endmacro %}

{# Weeks are counted as boundaries crossed, and start on Sunday. #}
{% macro duckdb__datediff(first_date, second_date, datepart) %}
  {%- if datepart == 'week' -%}
    ({{ datediff(first_date, second_date, 'day') }} // 7
      + if(dayofweek(({{ first_date }})::timestamp) <= dayofweek(({{ second_date }})::timestamp), 0, 1)
      - if({{ first_date }} <= {{ second_date }}, 0, 1))
  {%- else -%}
    date_diff('{{ datepart }}', {{ first_date }}::timestamp, {{ second_date }}::timestamp)
  {%- endif -%}
{% endmacro %}

{% macro duckdb__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {%- if limit_num -%}
    list_aggr(array_agg({{ measure }} {{ order_by_clause or '' }})[:{{ limit_num }}], 'string_agg', {{ delimiter_text }})
  {%- else -%}
    string_agg({{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }})
  {%- endif -%}
{% endmacro %}

{% macro duckdb__make_temp_relation(base_relation, suffix='__dbt_tmp') %}{{ return(dbt.default__make_temp_relation(base_relation, suffix ~ dbt.next_serial())) }}{% endmacro %}
{% macro duckdb__snapshot_string_as_time(timestamp) %}'{{ timestamp }}'::timestamp{% endmacro %}
{% macro normalize_incremental_predicates(incremental_predicates) %}{{ return([incremental_predicates] if incremental_predicates is string else (incremental_predicates or []) | list) }}{% endmacro %}

{# The base adapter's statements, which dbt-duckdb does not use but a custom strategy may. #}
{% macro insert_when_unmatched(columns) %}{% set names = get_quoted_csv(get_list_of_column_names(columns)) %}
when not matched then insert ({{ names }}) values ({{ names }})
{% endmacro %}
{% macro default__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) %}
{%- set conditions = [] + (incremental_predicates or []) %}
{%- for unique_part in ([unique_key] if unique_key and unique_key is string else unique_key or []) %}
{%- set sides = 'DBT_INTERNAL_SOURCE.' ~ unique_part, 'DBT_INTERNAL_DEST.' ~ unique_part %}
{%- do conditions.append(equals(*sides) if unique_key is string else sides | join(' = ')) %}
{%- endfor %}{{ config.get('sql_header') or '' }}
merge into {{ target }} as DBT_INTERNAL_DEST using {{ source }} as DBT_INTERNAL_SOURCE on ({{ conditions | join(') and (') if unique_key else 'false' }})
{% for column in get_merge_update_columns(config.get('merge_update_columns'), config.get('merge_exclude_columns'), dest_columns) if unique_key -%}
{{ 'when matched then update set' if loop.first else ',' }} {{ column }} = DBT_INTERNAL_SOURCE.{{ column }}
{%- endfor %}{{ dbt.insert_when_unmatched(dest_columns) }}
{% endmacro %}
{% macro default__get_insert_overwrite_merge_sql(target, source, dest_columns, predicates, include_sql_header=false) %}
{{ config.get('sql_header') or '' if include_sql_header }}
merge into {{ target }} as DBT_INTERNAL_DEST using {{ source }} as DBT_INTERNAL_SOURCE on false
when not matched by source {% for predicate in predicates or [] %}and {{ predicate }} {% endfor %}then delete
{{ dbt.insert_when_unmatched(dest_columns) }}
{% endmacro %}
{% macro default__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
{%- if unique_key %}{% set unique_part = unique_key if unique_key is string else unique_key | join(', ') -%}
delete from {{ target }} as DBT_INTERNAL_DEST where ({{ unique_part }}) in (select distinct {{ unique_part }} from {{ source }} as DBT_INTERNAL_SOURCE)
{% for predicate in incremental_predicates or [] %}and {{ predicate }} {% endfor %};
{% endif %}{{ dbt.get_insert_into_sql(target, source, dest_columns) }}
{% endmacro %}
