{# Where dbt-duckdb spells a built-in macro its own way. #}

{% macro duckdb__snapshot_get_time() %}{{ current_timestamp() }}::timestamp{% endmacro %}
{% macro duckdb__any_value(expression) %}arbitrary({{ expression }}){% endmacro %}
{% macro duckdb__date(year, month, day) %}make_date({{ year }}, {{ month }}, {{ day }}){% endmacro %}
{% macro duckdb__split_part(string_text, delimiter_text, part_number) %}string_split({{ string_text }}, {{ delimiter_text }})[{{ part_number }}]{% endmacro %}
{% macro duckdb__generate_series(upper_bound) %}select generated_number from generate_series(1, {{ upper_bound }}) as series(generated_number){% endmacro %}

{% macro duckdb__dateadd(datepart, interval, from_date_or_timestamp) %}
  {%- set step = {'quarter': '3 month', 'week': '7 day'}.get(datepart | lower, '1 ' ~ datepart) -%}
  ({{ from_date_or_timestamp }} + cast({{ interval }} as bigint) * interval {{ step }})
{%- endmacro %}

{# Weeks are counted as boundaries crossed, and start on Sunday. #}
{% macro duckdb__datediff(first_date, second_date, datepart) %}
  {%- if datepart == 'week' -%}
    ({{ datediff(first_date, second_date, 'day') }} // 7
      + if(dayofweek(({{ first_date }})::timestamp) <= dayofweek(({{ second_date }})::timestamp), 0, 1)
      - if({{ first_date }} <= {{ second_date }}, 0, 1))
  {%- else -%}
    date_diff('{{ datepart }}', {{ first_date }}::timestamp, {{ second_date }}::timestamp)
  {%- endif -%}
{% endmacro %}

{% macro duckdb__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {%- if limit_num -%}
    list_aggr(array_agg({{ measure }} {{ order_by_clause or '' }})[:{{ limit_num }}], 'string_agg', {{ delimiter_text }})
  {%- else -%}
    string_agg({{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }})
  {%- endif -%}
{% endmacro %}
