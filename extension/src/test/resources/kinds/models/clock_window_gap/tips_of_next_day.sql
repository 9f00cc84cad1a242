{{ config(incremental_strategy='append') }}

select trip_id, paid_on from {{ source('app', 'tips') }}
{% if is_incremental() %}
where paid_on > (select max(paid_on) from {{ this }})
  and paid_on <= (select max(paid_on) + 1 from {{ this }})
{% endif %}
