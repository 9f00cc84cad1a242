{{ config(unique_key='local_day') }}

WITH local AS (
  SELECT pinged_at, ((pinged_at AT TIME ZONE 'UTC') AT TIME ZONE 'Asia/Tokyo')::DATE AS local_day FROM {{ source('iot', 'pings') }}
)
SELECT local_day, COUNT(*) AS pings
FROM local
{% if is_incremental() %}
WHERE pinged_at::DATE >= (SELECT COALESCE(MAX(local_day), '2015-01-01') - 1 FROM {{ this }})
{% endif %}
GROUP BY 1
