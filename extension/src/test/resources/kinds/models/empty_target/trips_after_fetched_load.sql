{{ config(unique_key='trip_id') }}

select trip_id, synced_at from {{ source('app', 'trips') }}
where synced_at > timestamp '{{ fetch_max("synced_at") }}'
