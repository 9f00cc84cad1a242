{{ config(
  incremental_strategy='microbatch', event_time='ping_hour', batch_size='hour', lookback=2, begin='2026-05-04'
) }}

SELECT DATE_TRUNC('hour', pinged_at) AS ping_hour, COUNT(*) AS pings
FROM {{ source('iot', 'pings') }}
GROUP BY 1
