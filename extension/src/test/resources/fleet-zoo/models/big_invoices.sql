{{ config(incremental_strategy='append') }}

SELECT i.invoice_no, i.amount, i._fivetran_synced
FROM {{ source('billing', 'invoices') }} i
JOIN {{ ref('currencies') }} c ON c.currency = i.currency
WHERE c.region = 'EU' AND i.amount > {{ var('large_invoice') }}
{% if is_incremental() %}
  AND i._fivetran_synced > (SELECT COALESCE(MAX(_fivetran_synced), '2026-01-01') FROM {{ this }})
{% endif %}
