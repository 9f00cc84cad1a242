{{ config(unique_key='rider', post_hook='DELETE FROM {{ this }} WHERE deleted_at IS NOT NULL') }}

SELECT rider, plan, deleted_at, synced
FROM {{ source('app', 'riders') }}
WHERE {{ since('synced') }}
