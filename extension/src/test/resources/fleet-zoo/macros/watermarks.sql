{% macro fetch_max(column, fallback) %}
  {% if execute %}
    {% set found = run_query('SELECT MAX(' ~ column ~ ') FROM ' ~ this).columns[0].values()[0] %}
    {{ return(fallback if found is none else found) }}
  {% endif %}
{% endmacro %}

{% macro since(column, stored=none) -%}
  {% if is_incremental() -%}
    {{ column }} > (SELECT COALESCE(MAX(t.{{ stored or column }}), '2015-01-01') FROM {{ this }} t)
  {%- else -%}
    TRUE
  {%- endif %}
{%- endmacro %}
