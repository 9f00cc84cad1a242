{{ config(unique_key='month') }}

SELECT DATE_TRUNC('month', issued_on) AS month, SUM(amount) AS amount, MAX(_fivetran_synced) AS _fivetran_synced
FROM {{ ref('invoice_log') }}
WHERE {{ since('_fivetran_synced') }}
GROUP BY 1
