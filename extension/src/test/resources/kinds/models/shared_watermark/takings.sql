{{ config(incremental_strategy='append') }}

select 'fare' as source, trip_id, fare as amount, started_at as happened from {{ source('app', 'trips') }}
{% if is_incremental() %} where started_at > (select max(happened) from {{ this }}) {% endif %}
union all
select 'distance', null, km, seen_at from {{ source('app', 'pings') }}
{% if is_incremental() %} where seen_at > (select max(happened) from {{ this }}) {% endif %}
