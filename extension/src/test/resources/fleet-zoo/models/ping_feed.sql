SELECT bike, battery, pinged_at
FROM {{ source('iot', 'pings') }}
{% if is_incremental() %}
WHERE pinged_at > (SELECT COALESCE(MAX(pinged_at), '2015-01-01') FROM {{ this }}) - INTERVAL 1 DAY
{% endif %}
