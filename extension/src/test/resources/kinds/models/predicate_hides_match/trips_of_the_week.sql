{{ config(unique_key='trip_id',
    incremental_strategy='delete+insert',
    predicates=["started_at > current_date - 7"]
) }}

select trip_id, fare, started_at, synced_at from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
