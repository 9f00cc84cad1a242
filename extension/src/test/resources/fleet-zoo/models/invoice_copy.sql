SELECT invoice_no, amount, _fivetran_synced
FROM {{ source('billing', 'invoices') }}
{% if is_incremental() %}
WHERE _fivetran_synced > '{{ fetch_max('_fivetran_synced', none) }}'
{% endif %}
