{{ config(unique_key='trip_id', incremental_strategy='merge') }}

select trip_id, fare from {{ source('app', 'trips') }}
