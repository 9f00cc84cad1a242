-- The source has no time of change, so this writes each order that differs from its stored version.
{{ config(materialized='incremental', unique_key='order_id') }}

select order_id, business_date, amount_vnd, status
from {{ ref('orders') }}
{% if is_incremental() %}
except
select order_id, business_date, amount_vnd, status from {{ this }}
{% endif %}
