{% macro since_last(column, stored=none, operator='>') %}
    {% if is_incremental() %}
        {{ column }} {{ operator }} (
            select coalesce(max({{ stored or column }}), '1970-01-01') from {{ this }}
        )
    {% else %}
        true
    {% endif %}
{% endmacro %}

{% macro fetch_max(column) %}
    {% if execute and is_incremental() %}
        {{ return(run_query('select max(' ~ column ~ ') from ' ~ this).columns[0][0]) }}
    {% endif %}
    {{ return('1970-01-01') }}
{% endmacro %}

{% macro local(column) %}({{ column }} at time zone 'UTC' at time zone '{{ var("home_zone") }}'){% endmacro %}
