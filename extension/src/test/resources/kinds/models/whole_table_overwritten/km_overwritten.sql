{{ config(incremental_strategy='insert_overwrite') }}

select cast(seen_at as date) as day, sum(km) as km from {{ source('app', 'pings') }}
{% if is_incremental() %} where seen_at >= current_date() {% endif %}
group by 1
