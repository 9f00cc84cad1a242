{{ config(unique_key='trip_id') }}

select trip_id, fare from {{ source('app', 'trips') }}
