{{ config(unique_key='trip_id') }}

select trip_id, fare {% if is_incremental() %} + 1 {% endif %} as fare from {{ source('app', 'trips') }}
