select vehicle, km, seen_at from {{ source('app', 'pings') }}
{% if is_incremental() %} where seen_at > (select max(seen_at) - interval 1 hour from {{ this }}) {% endif %}
