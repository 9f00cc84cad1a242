{{ config(incremental_strategy='append') }}

SELECT reason, received
FROM {{ source('iot', 'alerts') }}
WHERE {{ since('received') }}
