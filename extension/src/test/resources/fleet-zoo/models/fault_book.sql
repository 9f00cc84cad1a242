{{ config(unique_key='fault_no') }}

SELECT fault_no, part, seen_at
FROM {{ source('iot', 'faults') }}
{% if is_incremental() %}
WHERE seen_at >= (SELECT COALESCE(MAX(seen_at), '2015-01-01') FROM {{ this }}) - INTERVAL 120 MINUTE OR seen_at IS NULL
{% endif %}
