{{ config(unique_key='trip_id') }}

select trip_id from {{ source('app', 'trips') }}
{% if is_incremental() %} where date_diff('day', started_at, current_date) <= 2 {% endif %}
