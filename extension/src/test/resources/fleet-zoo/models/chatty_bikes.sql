{{ config(unique_key='bike') }}

SELECT bike, COUNT(*) AS pings, MAX(received) AS received
FROM {{ source('iot', 'pings') }}
GROUP BY bike
HAVING COUNT(*) >= 3 AND {{ since('MAX(received)', 'received') }}
