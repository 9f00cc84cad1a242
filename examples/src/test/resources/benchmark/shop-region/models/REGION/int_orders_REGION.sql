{{ config(materialized='ephemeral') }}

select *, row_number() over (partition by order_id order by loaded_at desc, ordered_at, customer_id, status, amount) as age_rank
from {{ ref('stg_orders_REGION') }}
