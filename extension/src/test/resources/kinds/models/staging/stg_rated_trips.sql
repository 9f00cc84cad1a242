select t.trip_id, d.rating, t.synced_at
from {{ source('app', 'trips') }} as t
left join {{ source('app', 'drivers') }} as d using (driver_id)
