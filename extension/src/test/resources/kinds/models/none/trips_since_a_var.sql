{{ config(unique_key='trip_id') }}

select trip_id from {{ source('app', 'trips') }} {% if is_incremental() %} where started_at >= '{{ var("since", "2026-03-05") }}' {% endif %}
