{{ config(unique_key='day') }}

select cast(seen_at + interval 7 hour as date) as day, sum(km) as km
from {{ source('app', 'pings') }}
{% if is_incremental() %} where seen_at >= (select max(day) from {{ this }}) {% endif %}
group by 1
