{{ config(unique_key='frame_no') }}

SELECT frame_no, is_electric, NOW() AS built_at
FROM {{ source('app', 'bikes') }}
WHERE {{ since('synced', 'built_at') }}
