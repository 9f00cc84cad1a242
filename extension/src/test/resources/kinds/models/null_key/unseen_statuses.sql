{{ config(incremental_strategy='append') }}

select distinct status from {{ source('app', 'trips') }}
{% if is_incremental() %} where status not in (select status from {{ this }}) {% endif %}
