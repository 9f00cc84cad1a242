{{ config(materialized='incremental') }}
{% set columns = adapter.get_columns_in_relation(source('raw', 'arrivals')) %}
select fact, length(fact)::bigint as size from (
select '{{ target.type }} {{ target.dbname }} {{ this }}'::text as fact
{% for column in columns %}
union all select '{{ column.name }}: {{ column.dtype }} / {{ column.data_type }} / {{ column.is_string() }} / {{ column.is_number() }}'
{% endfor %}
union all select '{{ run_query("select 1 as Mixed, 2 as \"Quoted\"").column_names | join(" ") if execute }}'
union all select table_schema || '.' || table_name || ' ' || table_type from {{ target.database }}.information_schema.tables where table_schema ilike 'RAW'
union all select column_name || ' is ' || data_type from information_schema.columns where table_name = 'arrivals'
) as facts
