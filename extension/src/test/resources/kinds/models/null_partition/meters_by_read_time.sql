{{ config(
    incremental_strategy='insert_overwrite',
    partition_by={'field': 'read_at', 'data_type': 'timestamp'}
) }}

select depot, seq, read_at from {{ source('app', 'meters') }}
