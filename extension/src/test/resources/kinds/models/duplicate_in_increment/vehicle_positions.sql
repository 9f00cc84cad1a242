{{ config(unique_key='vehicle', incremental_strategy='merge') }}

select vehicle, km, synced_at from {{ source('app', 'pings') }} where {{ since_last('synced_at') }}
