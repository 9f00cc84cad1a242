{{ config(unique_key='trip_id', incremental_strategy='merge') }}

{% set cutoff = fetch_max('started_at') %}
select trip_id, fare, started_at
from {{ source('app', 'trips') }}
where started_at >= '{{ cutoff }}'
