-- Broken: only the last stored order is read again, so edits to earlier ones are missed.
{{ config(materialized='incremental', unique_key='order_id') }}

select order_id, business_date, amount_vnd, status
from {{ ref('orders') }}
{% if is_incremental() %}
where order_id >= (select coalesce(max(order_id), 0) from {{ this }})
{% endif %}
