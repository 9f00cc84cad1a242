{{ config(unique_key='trip_id') }}

with trips as (select * from {{ source('app', 'trips') }} where {{ since_last('synced_at', 'trip_synced_at') }}),
tips as (select * from {{ source('app', 'tips') }} where {{ since_last('synced_at', 'tip_synced_at') }})
select trip_id, tips.amount, trips.synced_at as trip_synced_at, tips.synced_at as tip_synced_at
from trips inner join tips using (trip_id)
