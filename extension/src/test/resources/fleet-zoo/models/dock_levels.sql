{{ config(unique_key=['station', 'counted_at'], incremental_strategy='merge') }}

SELECT station, counted_at, docked
FROM {{ source('iot', 'dock_counts') }}
{% if is_incremental() %}
WHERE counted_at >= NOW() - INTERVAL '59 hours'
{% endif %}
