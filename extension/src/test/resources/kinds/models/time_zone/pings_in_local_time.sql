{{ config(incremental_strategy='append') }}

select vehicle, km, seen_at at time zone 'UTC' at time zone 'Asia/Tokyo' as seen_local
from {{ source('app', 'pings') }}
{% if is_incremental() %} where seen_at > (select max(seen_local) from {{ this }}) {% endif %}
