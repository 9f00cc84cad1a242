{{ config(unique_key='month') }}

SELECT DATE_TRUNC('month', issued_on) AS month, SUM(amount) AS amount, MAX(_fivetran_synced) AS _fivetran_synced
FROM {{ ref('invoice_log') }}
GROUP BY 1
HAVING {{ since('MAX(_fivetran_synced)', '_fivetran_synced') }}
