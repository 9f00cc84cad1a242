{{ config(unique_key='unlock_no') }}

SELECT unlock_no, unlocked_at, received
FROM {{ source('iot', 'unlocks') }}
{% if is_incremental() %}
WHERE unlocked_at >= (SELECT COALESCE(MAX(unlocked_at), '2015-01-01') FROM {{ this }}) - INTERVAL 2 HOUR
{% endif %}
