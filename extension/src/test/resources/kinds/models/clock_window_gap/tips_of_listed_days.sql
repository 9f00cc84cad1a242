{{ config(unique_key='paid_on') }}

select paid_on, sum(amount) as amount from {{ source('app', 'tips') }}
{% if is_incremental() %} where paid_on in (current_date, current_date - 1) {% endif %}
group by 1
