{{ config(unique_key='unlock_no') }}

SELECT unlock_no, unlocked_at, received
FROM {{ source('iot', 'unlocks') }}
WHERE {{ since('received') }}
