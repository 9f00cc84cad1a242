{{ config(incremental_strategy='append') }}

select trip_id, amount, paid_on from {{ source('app', 'tips') }}
where paid_on > '{{ fetch_max("paid_on") }}'
