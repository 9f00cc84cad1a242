-- Broken: it sees late rows, but lets an older one replace a newer.
{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='product_id') }}

select product_id, price, updated_at, ingested_at
from {{ source('raw', 'raw_prices') }}
{% if is_incremental() %}
where ingested_at > (select max(ingested_at) from {{ this }})
{% endif %}
qualify row_number() over (partition by product_id order by updated_at desc, ingested_at desc) = 1
