{{ config(materialized='incremental', unique_key='scan_id') }}

select scan_id, parcel_id, scanned_at
from {{ source('depot', 'scans') }}
{% if is_incremental() %}
where scanned_at >= (select coalesce(max(scanned_at), '1900-01-01') from {{ this }}) - interval 3 days
{% endif %}
