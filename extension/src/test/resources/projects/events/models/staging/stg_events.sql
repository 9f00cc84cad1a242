select id, amount from {{ source('raw', 'events') }}
