{{ config(materialized='incremental', unique_key='order_id') }}

with changed as (
    select * from {{ ref('int_orders_REGION') }}
    {{ loaded_since_last_run('loaded_at') }}
)

select
    changed.order_id,
    customers.country,
    changed.amount,
    {{ status_flags_REGION('changed.status') }},
    changed.ordered_at,
    changed.loaded_at
from changed
left join {{ ref('stg_customers_REGION') }} as customers on customers.customer_id = changed.customer_id
where changed.age_rank = 1
