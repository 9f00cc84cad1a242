{{ config(unique_key=['issued_on', 'currency']) }}

SELECT issued_on, currency, SUM(amount) AS amount
FROM {{ source('billing', 'invoices') }}
{% if is_incremental() %}
WHERE issued_on > (SELECT COALESCE(MAX(issued_on), DATE '2015-01-01') FROM {{ this }}) - 4
{% endif %}
GROUP BY ALL
