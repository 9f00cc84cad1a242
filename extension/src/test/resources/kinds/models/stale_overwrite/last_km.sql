{{ config(unique_key='vehicle', incremental_strategy='merge') }}

select vehicle, arg_max(km, seen_at) as km, max(seen_at) as seen_at, max(synced_at) as synced_at
from {{ source('app', 'pings') }}
where synced_at > '{{ fetch_max("synced_at") }}'
group by vehicle
