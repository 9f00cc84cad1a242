SELECT t.*, t.fare * 1.2 AS gross
FROM {{ source('app', 'trips') }} t
WHERE NOT t.is_test
