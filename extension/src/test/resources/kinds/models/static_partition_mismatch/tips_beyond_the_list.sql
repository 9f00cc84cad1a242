{{ config(
    incremental_strategy='insert_overwrite',
    partition_by={'field': 'paid_on', 'data_type': 'date'},
    partitions=['current_date()']
) }}

select trip_id, paid_on from {{ source('app', 'tips') }} {% if is_incremental() %} where paid_on >= date_sub(current_date(), interval 1 day) {% endif %}
