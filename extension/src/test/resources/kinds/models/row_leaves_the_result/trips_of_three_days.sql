{{ config(unique_key='trip_id') }}

select trip_id from {{ source('app', 'trips') }} where started_at > current_date - 3
