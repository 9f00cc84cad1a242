{{ config(unique_key='ticket_id') }}

SELECT ticket_id, state, priority > 3 AS is_urgent, opened_at, _loaded_at
FROM {{ source('legacy', 'tickets') }}
WHERE {{ since('_loaded_at') }}
