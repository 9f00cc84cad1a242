{{ config(incremental_strategy='append') }}

SELECT invoice_no, amount, _fivetran_synced
FROM {{ source('billing', 'invoices') }} i
WHERE NOT EXISTS (SELECT 1 FROM {{ source('billing', 'credits') }} c WHERE c.against = i.invoice_no)
  AND {{ since('_fivetran_synced') }}
