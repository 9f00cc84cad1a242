{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='product_id') }}

with newest as (
    select product_id, price, updated_at, ingested_at
    from {{ source('raw', 'raw_prices') }}
    {% if is_incremental() %}
    where ingested_at {{ var('watermark_operator', '>') }} (select max(ingested_at) from {{ this }})
    {% endif %}
    qualify row_number() over (partition by product_id order by updated_at desc, ingested_at desc) = 1
)

select newest.*
from newest
{% if is_incremental() %}
-- An older observation must not replace a newer one.
anti join {{ this }} as kept
    on kept.product_id = newest.product_id and kept.updated_at > newest.updated_at
{% endif %}
