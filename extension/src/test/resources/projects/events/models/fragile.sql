{{ config(materialized='incremental', unique_key='id') }}

select id, case when amount < 0 then error('negative amount') else amount end as amount
from {{ source('raw', 'events') }}
