{{ config(unique_key='trip_id') }}

select t.trip_id, t.fare from {{ source('app', 'trips') }} as t
{% if is_incremental() %}
where not exists (select 1 from {{ this }} as s where s.trip_id = t.trip_id)
{% endif %}
