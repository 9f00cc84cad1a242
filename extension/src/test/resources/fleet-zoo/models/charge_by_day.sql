{{ config(unique_key=['bike', 'ping_day']) }}

SELECT bike, pinged_at::DATE AS ping_day, AVG(battery) AS battery, COUNT(*) AS pings, MAX(pinged_at) AS last_ping
FROM {{ source('iot', 'pings') }}
{% if is_incremental() %}
WHERE pinged_at >= (SELECT (COALESCE(MAX(last_ping), '2015-01-01') - INTERVAL '3 hours')::DATE FROM {{ this }})
{% endif %}
GROUP BY 1, 2
