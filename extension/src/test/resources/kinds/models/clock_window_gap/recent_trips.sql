{{ config(unique_key='trip_id') }}

select trip_id, started_at from {{ source('app', 'trips') }}
{% if is_incremental() %} where started_at between current_date - interval 2 day and current_timestamp {% endif %}
