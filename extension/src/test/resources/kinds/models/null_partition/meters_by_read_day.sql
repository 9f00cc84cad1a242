{{ config(
    incremental_strategy='insert_overwrite',
    partition_by={'field': 'day', 'data_type': 'date'}
) }}

select date(read_at) as day, count(*) as readings from {{ source('app', 'meters') }}
{% if is_incremental() %} where read_at is null or date(read_at) >= _dbt_max_partition {% endif %}
group by 1
