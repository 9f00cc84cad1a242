{{ config(unique_key='day') }}

select cast(started_at as date) as day, sum(fare) as fares, max(synced_at) as synced_at
from {{ source('app', 'trips') }}
{% if is_incremental() %}
where cast(started_at as date) in (select cast(started_at as date) from {{ source('app', 'trips') }} where {{ since_last('synced_at') }})
{% endif %}
group by 1
