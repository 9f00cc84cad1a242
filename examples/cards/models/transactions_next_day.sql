-- Broken: each run loads exactly the day after the last one stored.
{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='transaction_id') }}

select transaction_id, transaction_date, amount
from {{ ref('card_transactions') }}
{% if var('target_date', none) %}
where transaction_date = date '{{ var("target_date") }}'
{% elif is_incremental() %}
where transaction_date = (select max(transaction_date) + 1 from {{ this }})
{% endif %}
