{% macro tidy(column) %}lower(trim({{ column }})){% endmacro %}

{% macro loaded_since_last_run(column) %}
    {% if is_incremental() %}
    where {{ column }} > (select coalesce(max({{ column }}), cast('1900-01-01' as timestamp)) from {{ this }})
    {% endif %}
{% endmacro %}
