{{ config(unique_key='vehicle') }}

select distinct on (vehicle) vehicle, km, seen_at, synced_at
from {{ source('app', 'pings') }}
where {{ since_last('synced_at') }}
order by vehicle, seen_at desc
