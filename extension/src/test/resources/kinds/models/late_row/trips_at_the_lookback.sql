{{ config(unique_key='trip_id') }}

select trip_id, started_at from {{ source('app', 'trips') }}
{% if is_incremental() %} where started_at > (select max(started_at) - interval 1 day from {{ this }}) {% endif %}
