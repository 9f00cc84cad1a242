{{ config(incremental_strategy='append') }}

SELECT trip_no, bike, started_at
FROM {{ ref('real_trips') }} r
{% if is_incremental() %}
WHERE NOT EXISTS (SELECT 1 FROM {{ this }} t WHERE t.trip_no = r.trip_no)
{% endif %}
