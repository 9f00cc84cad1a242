{{ config(unique_key=['trip_id', 'started_at']) }}

select trip_id, started_at from {{ source('app', 'trips') }}
