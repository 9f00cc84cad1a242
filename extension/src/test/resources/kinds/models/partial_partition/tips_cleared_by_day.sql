{{ config(
    incremental_strategy='append',
    pre_hook="{% if is_incremental() %} delete from {{ this }} where paid_on >= current_date - 1 {% endif %}"
) }}

select trip_id, paid_on from {{ source('app', 'tips') }} {% if is_incremental() %} where paid_on >= current_date {% endif %}
