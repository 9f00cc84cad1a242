SELECT invoice_no, currency, amount, issued_on, _fivetran_synced
FROM {{ source('billing', 'invoices') }}
{% if is_incremental() %}
WHERE invoice_no > {{ fetch_max('invoice_no', -1) }}
{% endif %}
