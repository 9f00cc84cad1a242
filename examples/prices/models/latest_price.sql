{{ config(materialized='incremental', unique_key='product_id') }}

select product_id, price, updated_at
from {{ source('raw', 'raw_prices') }}
{% if is_incremental() %}
where updated_at > (select max(updated_at) from {{ this }})
{% endif %}
qualify row_number() over (partition by product_id order by updated_at desc) = 1
