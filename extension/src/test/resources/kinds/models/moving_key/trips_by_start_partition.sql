{{ config(
    incremental_strategy='insert_overwrite',
    partition_by={'field': 'started_at', 'data_type': 'timestamp'}
) }}

select trip_id, started_at from {{ source('app', 'trips') }}
