{{ config(unique_key='bike') }}

SELECT DISTINCT ON (bike) bike, battery, pinged_at, received
FROM {{ source('iot', 'pings') }}
WHERE {{ since('received') }}
ORDER BY bike, pinged_at DESC, received DESC, battery
