-- Each run loads the last stored day again, and all days after it.
{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='transaction_id') }}

select transaction_id, transaction_date, amount
from {{ ref('card_transactions') }}
{% if var('target_date', none) %}
where transaction_date = date '{{ var("target_date") }}'
{% elif is_incremental() %}
where transaction_date >= (select coalesce(max(transaction_date), date '1900-01-01') from {{ this }})
{% endif %}
