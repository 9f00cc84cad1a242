{{ config(unique_key='bike') }}

WITH candidates AS (
  SELECT bike, battery, pinged_at, received FROM {{ source('iot', 'pings') }} WHERE {{ since('received') }}
  {% if is_incremental() %}
  UNION ALL
  SELECT bike, battery, pinged_at, received FROM {{ this }}
  {% endif %}
)
SELECT * FROM candidates
QUALIFY ROW_NUMBER() OVER (PARTITION BY bike ORDER BY pinged_at DESC, received DESC, battery) = 1
