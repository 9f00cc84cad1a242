SELECT invoice_no, currency, amount, issued_on, _fivetran_synced
FROM {{ source('billing', 'invoices') }}
{% if is_incremental() %}
WHERE _fivetran_synced > '{{ fetch_max('_fivetran_synced', '2000-01-01') }}'
{% endif %}
