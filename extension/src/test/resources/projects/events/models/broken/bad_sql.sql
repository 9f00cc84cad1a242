{{ config(materialized='incremental') }}

select id,
    amuont
from {{ source('raw', 'events') }}
