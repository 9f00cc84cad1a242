{{ config(unique_key='paid_on') }}

select paid_on, sum(amount) as amount from {{ source('app', 'tips') }}
group by paid_on
{% if is_incremental() %} having paid_on > (select max(paid_on) from {{ this }}) {% endif %}
