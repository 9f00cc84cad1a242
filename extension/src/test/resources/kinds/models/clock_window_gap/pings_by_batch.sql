{{ config(incremental_strategy='microbatch', event_time='seen_at', batch_size='day', begin='2026-03-04') }}

select vehicle, km, seen_at from {{ source('app', 'pings') }}
