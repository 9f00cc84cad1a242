{{ config(unique_key='reason', incremental_strategy='merge') }}

SELECT DISTINCT reason
FROM {{ source('iot', 'alerts') }} a
{% if is_incremental() %}
WHERE NOT EXISTS (SELECT 1 FROM {{ this }} t WHERE t.reason = a.reason)
{% endif %}
