{{ config(
  incremental_strategy='microbatch', event_time='counted_at', batch_size='day', lookback=3, begin='2026-05-04'
) }}

SELECT station, counted_at, docked
FROM {{ source('iot', 'dock_counts') }}
