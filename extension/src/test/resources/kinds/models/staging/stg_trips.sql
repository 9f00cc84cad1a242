select trip_id as id, driver_id, status, fare, started_at as began, synced_at as loaded
from {{ source('app', 'trips') }}
