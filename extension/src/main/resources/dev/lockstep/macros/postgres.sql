{# Where dbt-postgres spells a built-in macro its own way. #}

{% macro postgres__snapshot_get_time() %}{{ current_timestamp() }}::timestamp{% endmacro %}
{% macro postgres__current_timestamp_in_utc_backcompat() %}(current_timestamp at time zone 'utc')::timestamp{% endmacro %}
{% macro postgres__any_value(expression) %}min({{ expression }}){% endmacro %}

{# dbt puts no parentheses around the sum. #}
{% macro postgres__dateadd(datepart, interval, from_date_or_timestamp) %}{{ from_date_or_timestamp }} + (interval '1 {{ datepart }}' * ({{ interval }})){% endmacro %}

{# Boundaries crossed: each part is counted from the next larger one. Weeks start on Sunday. #}
{% macro postgres__datediff(first_date, second_date, datepart) %}
  {%- set larger = {'quarter': ('year', 4), 'month': ('year', 12), 'hour': ('day', 24), 'minute': ('hour', 60),
      'second': ('minute', 60), 'millisecond': ('minute', 60000), 'microsecond': ('minute', 60000000)} -%}
  {%- set first, second = '(' ~ first_date ~ ')', '(' ~ second_date ~ ')' -%}
  {%- if datepart == 'day' -%}
    ({{ second }}::date - {{ first }}::date)
  {%- elif datepart == 'week' -%}
    (({{ second }}::date - {{ first }}::date - date_part('dow', {{ second }}::date)::int + date_part('dow', {{ first }}::date)::int) / 7)
  {%- elif datepart == 'year' or datepart in larger -%}
    ({% if datepart in larger %}{{ datediff(first_date, second_date, larger[datepart][0]) }} * {{ larger[datepart][1] }} + {% endif -%}
    floor(date_part('{{ datepart }}', {{ second }}::timestamp)) - floor(date_part('{{ datepart }}', {{ first }}::timestamp)))
  {%- else -%}
    {{ exceptions.raise_compiler_error('Unsupported datepart for macro datediff in postgres: ' ~ datepart) }}
  {%- endif -%}
{% endmacro %}

{% macro postgres__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {%- if limit_num -%}
    array_to_string((array_agg({{ measure }} {{ order_by_clause or '' }}))[1:{{ limit_num }}], {{ delimiter_text }})
  {%- else -%}
    string_agg({{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }})
  {%- endif -%}
{% endmacro %}
