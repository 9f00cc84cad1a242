{{ config(unique_key='trip_id', incremental_strategy='merge') }}

select t.trip_id, coalesce(sum(p.amount), 0) as tips, t.synced_at
from {{ source('app', 'trips') }} as t
left join {{ source('app', 'tips') }} as p on p.trip_id = t.trip_id
where {{ since_last('t.synced_at', 'synced_at') }}
group by all
