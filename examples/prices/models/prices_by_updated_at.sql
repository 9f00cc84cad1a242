-- Broken twice: it trusts unique_key to deduplicate, and its cutoff is a time that the crawler sets.
{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='product_id') }}

select product_id, price, updated_at, ingested_at
from {{ source('raw', 'raw_prices') }}
{% if is_incremental() %}
where updated_at > (select max(updated_at) from {{ this }})
{% endif %}
