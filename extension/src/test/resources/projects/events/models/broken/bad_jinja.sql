{{ config(materialized='incremental') }}

select id
{% if is_incremental( %}
from {{ source('raw', 'events') }}
