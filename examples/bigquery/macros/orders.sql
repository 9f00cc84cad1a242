{% macro orders() -%}
    select order_id, amount, date(ordered_at) as order_date from {{ source('raw', 'orders') }}
{%- endmacro %}

{% macro yesterday() %}date_sub(current_date(), interval 1 day){% endmacro %}

{# The orders that arrived since yesterday, whenever they were placed. #}
{% macro loaded_lately() %}date(loaded_at) >= {{ yesterday() }}{% endmacro %}
