{{ config(materialized='incremental', unique_key='order_id') }}

-- Wrong on purpose: it misses every change to an order.
select order_id, country, amount, ordered_at
from {{ ref('fct_orders_REGION') }}
{{ loaded_since_last_run('ordered_at') }}
