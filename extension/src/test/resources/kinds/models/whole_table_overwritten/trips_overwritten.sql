{{ config(incremental_strategy='insert_overwrite', unique_key='trip_id') }}

select trip_id, synced_at from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
