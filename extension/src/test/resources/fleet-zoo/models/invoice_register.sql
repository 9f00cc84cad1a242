{{ config(unique_key='invoice_no') }}

SELECT invoice_no, amount, _fivetran_synced
FROM {{ source('billing', 'invoices') }}
WHERE {{ since('_fivetran_synced') }}
QUALIFY ROW_NUMBER() OVER (PARTITION BY invoice_no ORDER BY _fivetran_synced DESC, amount) = 1
