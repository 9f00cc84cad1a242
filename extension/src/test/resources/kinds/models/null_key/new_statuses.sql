{{ config(incremental_strategy='append') }}

select distinct t.status from {{ source('app', 'trips') }} as t
{% if is_incremental() %}
left join (select status, 1 as known from {{ this }}) as s on s.status = t.status
where s.known is null
{% endif %}
