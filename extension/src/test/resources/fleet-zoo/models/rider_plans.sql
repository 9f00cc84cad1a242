{{ config(unique_key=['rider', 'plan'], incremental_strategy='merge') }}

SELECT rider, plan, synced
FROM {{ source('app', 'riders') }}
WHERE {{ since('synced') }}
