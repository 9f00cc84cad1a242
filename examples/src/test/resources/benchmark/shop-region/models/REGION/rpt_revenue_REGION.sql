{{ config(materialized='table') }}

select country, cast(ordered_at as date) as order_date, sum(amount) as revenue
from {{ ref('fct_orders_REGION') }}
group by 1, 2
