{{ config(unique_key='invoice_no') }}

SELECT invoice_no, amount, _fivetran_synced
FROM {{ source('billing', 'invoices') }}
WHERE {{ since('_fivetran_synced') }}
