{{ config(materialized='incremental', unique_key='order_id', partition_by={'field': 'order_date'}, cluster_by=['order_id']) }}

{{ orders() }}
{% if is_incremental() %}
where {{ loaded_lately() }}
{% endif %}
