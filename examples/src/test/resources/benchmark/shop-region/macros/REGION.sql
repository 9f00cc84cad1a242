{% macro amount_REGION(column, scale=2) -%}
    cast({{ column }} * 0.01 as decimal(18, {{ scale }}))
{%- endmacro %}

{% macro status_flags_REGION(column) %}
    {% for status in var('statuses') %}
    case when {{ column }} = '{{ status }}' then 1 else 0 end as is_{{ status }}{{ ',' if not loop.last }}
    {% endfor %}
{% endmacro %}
