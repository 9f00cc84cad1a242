{{ config(
    incremental_strategy='insert_overwrite',
    partition_by={'field': 'seen_at', 'data_type': 'timestamp'}
) }}

select vehicle, km, seen_at from {{ source('app', 'pings') }}
{% if is_incremental() %} where seen_at > _dbt_max_partition {% endif %}
