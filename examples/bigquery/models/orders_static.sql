-- Replaces the two listed days, but inserts the whole increment, so a late order comes again with each run.
{{ config(
    materialized='incremental',
    incremental_strategy='insert_overwrite',
    partition_by={'field': 'order_date'},
    partitions=['current_date()', yesterday()]
) }}

{{ orders() }}
{% if is_incremental() %}
where {{ loaded_lately() }}
{% endif %}
