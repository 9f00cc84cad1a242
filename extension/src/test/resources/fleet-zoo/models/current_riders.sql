{{ config(unique_key='rider') }}

SELECT rider, plan, deleted_at IS NOT NULL AS is_deleted, synced
FROM {{ source('app', 'riders') }}
WHERE {{ since('synced') }} AND deleted_at IS NULL
