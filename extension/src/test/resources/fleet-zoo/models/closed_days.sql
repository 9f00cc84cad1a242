{{ config(incremental_strategy='append') }}

SELECT pinged_at::DATE AS ping_day, COUNT(*) AS pings
FROM {{ source('iot', 'pings') }}
WHERE pinged_at::DATE < (NOW() - INTERVAL 2 HOUR)::DATE
  AND {{ since('pinged_at::DATE', 'ping_day') }}
GROUP BY 1
