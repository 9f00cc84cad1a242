-- Too slow for production, but plainly right.
{{ config(materialized='table') }}

select distinct on (product_id) product_id, price, updated_at, ingested_at
from {{ source('raw', 'raw_prices') }}
order by product_id, updated_at desc, ingested_at desc
