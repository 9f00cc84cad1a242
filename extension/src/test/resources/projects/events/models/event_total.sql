select sum(amount) as total from {{ ref('new_events') }}
