{{ config(incremental_strategy='append') }}

select id, fare from {{ ref('stg_trips') }}
{% if is_incremental() %} where (select coalesce(max(id), 0) from {{ this }}) < id {% endif %}
