{{ config(incremental_strategy='microbatch', event_time='started_at', batch_size='day', begin='2026-03-04') }}

select trip_id, started_at from {{ source('app', 'trips') }}
