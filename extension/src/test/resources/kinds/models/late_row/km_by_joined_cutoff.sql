{{ config(unique_key='day') }}

with state as (
    {% if is_incremental() %}
    select max(day) - 1 as since from {{ this }}
    {% else %}
    select date '1970-01-01' as since
    {% endif %}
)
select cast(p.seen_at as date) as day, sum(p.km) as km
from {{ source('app', 'pings') }} as p
cross join state
where cast(p.seen_at as date) >= state.since
group by 1
