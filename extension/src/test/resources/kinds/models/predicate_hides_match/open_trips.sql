{{ config(unique_key='trip_id', incremental_strategy='merge', incremental_predicates=["DBT_INTERNAL_DEST.status <> 'done'"]) }}

select trip_id, status, fare from {{ source('app', 'trips') }}
