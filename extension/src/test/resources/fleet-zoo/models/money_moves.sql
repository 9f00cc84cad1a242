WITH moves AS (
  SELECT 'invoice' AS side, amount, _fivetran_synced FROM {{ source('billing', 'invoices') }}
  UNION ALL
  SELECT 'credit', -amount, _fivetran_synced FROM {{ source('billing', 'credits') }}
  WHERE _fivetran_synced::DATE < CURRENT_DATE - 2
)
SELECT * FROM moves m
{% if is_incremental() %}
WHERE m._fivetran_synced > (SELECT COALESCE(MAX(t._fivetran_synced), '2015-01-01') FROM {{ this }} t)
{% endif %}
