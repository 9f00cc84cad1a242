{{ config(unique_key='trip_id') }}

select trip_id from {{ source('app', 'trips') }} {% if is_incremental() %} where status = 'done' {% endif %}
