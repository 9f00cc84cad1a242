{{ config(unique_key='trip_id', incremental_strategy='append') }}

select trip_id, fare, synced_at from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
