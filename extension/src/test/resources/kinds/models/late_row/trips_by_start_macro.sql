{{ config(unique_key='id') }}

select id, fare, began
from {{ ref('stg_trips') }}
where {{ since_last('began', operator='>=') }}
