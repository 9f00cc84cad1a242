{{ config(incremental_strategy='append') }}

select vehicle, km, synced_at from {{ source('app', 'pings') }} as p
{% if is_incremental() %} where p.synced_at > (select max(s.synced_at) from {{ this }} as s where s.vehicle = p.vehicle) {% endif %}
