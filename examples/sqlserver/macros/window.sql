{% macro in_window(column) -%}
    {{ column }} >= convert(date, '{{ var("date_from") }}', 23) and {{ column }} < convert(date, '{{ var("date_to") }}', 23)
{%- endmacro %}

{# Clears the window in chunks, but only if the source has rows to fill it with. #}
{% macro clear_window(source_table) %}
    {% if is_incremental() %}
    if exists (select 1 from {{ source_table }} where {{ in_window('[Period]') }})
    begin
        delete top (100000) from {{ this }} where {{ in_window('rate_date') }};
        while (@@ROWCOUNT > 0)
        begin
            delete top (100000) from {{ this }} where {{ in_window('rate_date') }};
        end
    end
    {% endif %}
{% endmacro %}
