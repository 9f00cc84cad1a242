{{ config(unique_key='trip_id', incremental_strategy='merge') }}

select t.trip_id, t.driver_id, t.started_at
from {{ source('app', 'trips') }} as t
join {{ source('app', 'drivers') }} as d on d.driver_id = t.driver_id
{% if is_incremental() %}
where t.started_at >= (select dateadd(hour, -2, max(started_at)) from {{ this }})
{% endif %}
