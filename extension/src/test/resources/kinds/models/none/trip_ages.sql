{{ config(unique_key='trip_id') }}

select trip_id, current_date - cast(started_at as date) as days, synced_at from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
