{{ config(unique_key='trip_id') }}

select trip_id, cast(status as integer) as code from {{ source('app', 'trips') }}
