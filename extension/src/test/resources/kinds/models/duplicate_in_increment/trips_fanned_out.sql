{{ config(unique_key='trip_id') }}

select trip_id, fare, amount from {{ source('app', 'trips') }} join {{ source('app', 'tips') }} using (trip_id)
