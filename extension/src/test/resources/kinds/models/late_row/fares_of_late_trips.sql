{{ config(unique_key='trip_id') }}

select trip_id, fare * 100 as cents from {{ ref('trips_by_fetched_start') }}
