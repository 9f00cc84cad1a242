{{ config(materialized='incremental', unique_key='id', tags=['daily']) }}

select id, amount * {{ var('factor', 1) }} as amount
from {{ ref('stg_events') }}
{% if is_incremental() %}
where id > (select coalesce(max(id), 0) from {{ this }})
{% endif %}
