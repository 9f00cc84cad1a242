{{ config(materialized='incremental') }}
select
    id,
{%- for part in ['year', 'quarter', 'month', 'week', 'day', 'hour', 'minute', 'second', 'millisecond', 'microsecond'] %}
    ({{ dbt.datediff('a', 'b', part) }})::bigint as {{ part }}s,
{%- endfor %}
    {{ dbt.dateadd('month', 1, 'a') }} as next_month,
    {{ dbt.dateadd('hour', '-id', 'a::date') }} as hours_before,
    {{ dbt.date_trunc('week', 'a') }} as week_start,
    {{ dbt.last_day('a', 'month') }} as month_end,
    {{ dbt.last_day('a', 'quarter') }} as quarter_end,
    {{ dbt.date(2026, 2, 3) }} as made
from {{ source('raw', 'spans') }}
