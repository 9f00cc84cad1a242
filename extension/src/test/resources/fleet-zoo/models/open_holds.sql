{{ config(unique_key='hold_no') }}

SELECT hold_no, minutes, synced
FROM {{ source('app', 'holds') }}
WHERE {{ since('synced') }}
