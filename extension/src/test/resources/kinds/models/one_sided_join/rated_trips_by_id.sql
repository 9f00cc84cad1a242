{{ config(incremental_strategy='append') }}

select t.trip_id, d.rating from {{ source('app', 'trips') }} as t left join {{ source('app', 'drivers') }} as d on d.driver_id = t.driver_id
{% if is_incremental() %} where t.trip_id > (select coalesce(max(trip_id), 0) from {{ this }}) {% endif %}
