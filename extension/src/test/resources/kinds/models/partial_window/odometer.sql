{{ config(incremental_strategy='append') }}

select vehicle, seen_at, synced_at, sum(km) over (partition by vehicle order by seen_at) as total
from {{ source('app', 'pings') }} where {{ since_last('synced_at') }}
