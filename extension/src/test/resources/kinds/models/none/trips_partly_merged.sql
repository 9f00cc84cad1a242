{{ config(unique_key='trip_id', incremental_strategy='merge', merge_update_columns=['status']) }}

select trip_id, status, fare from {{ source('app', 'trips') }}
