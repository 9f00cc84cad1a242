{{ config(unique_key='week') }}

with recent as (
    select * from {{ source('app', 'pings') }}
    {% if is_incremental() %} where seen_at >= current_date - interval 1 day {% endif %}
), weekly as (
    select date_trunc('week', seen_at) as week, sum(km) total from recent group by 1
)
select week, total * 1000 as metres from weekly
