{{ config(incremental_strategy='append') }}

select p.vehicle, p.km, p.seen_at from {{ source('app', 'pings') }} as p
{% if is_incremental() %}
where not exists (select 1 from {{ this }} as s where s.vehicle = p.vehicle and s.seen_at >= p.seen_at)
{% endif %}
