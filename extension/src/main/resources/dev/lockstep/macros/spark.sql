{# Where dbt-spark spells a built-in macro its own way. #}

{% macro spark__generate_database_name(custom_database_name=none, node=none) %}{{ return(none) }}{% endmacro %}
{% macro spark__current_timestamp() %}current_timestamp(){% endmacro %}
{% macro spark__date(year, month, day) %}make_date({{ year }}, {{ month }}, {{ day }}){% endmacro %}

{# dbt counts in whole seconds here, and gives a timestamp even for a date. #}
{% macro spark__dateadd(datepart, interval, from_date_or_timestamp) %}
  {%- if datepart not in ('year', 'quarter', 'month', 'week', 'day', 'hour', 'minute', 'second') -%}
    {{ exceptions.raise_compiler_error("Lockstep has no dateadd for the datepart '" ~ datepart ~ "' on Spark.") }}
  {%- endif -%}
  timestampadd({{ datepart }}, {{ interval }}, date_trunc('second', cast({{ from_date_or_timestamp }} as timestamp)))
{%- endmacro %}

{# Days and longer parts are boundaries crossed. Shorter ones are the time elapsed, rounded away from zero. #}
{% macro spark__datediff(first_date, second_date, datepart) %}
  {%- set first, second = 'cast(' ~ first_date ~ ' as timestamp)', 'cast(' ~ second_date ~ ' as timestamp)' -%}
  {%- set seconds = {'hour': 3600, 'minute': 60, 'second': 1} -%}
  {%- set each_year = {'quarter': 4, 'month': 12} -%}
  {%- set days = 'datediff(cast(' ~ second ~ ' as date), cast(' ~ first ~ ' as date))' -%}
  {%- if datepart == 'day' -%}
    {{ days }}
  {%- elif datepart == 'week' -%}
    cast(({{ days }} - dayofweek({{ second }}) + dayofweek({{ first }})) / 7 as bigint)
  {%- elif datepart == 'year' -%}
    (year({{ second }}) - year({{ first }}))
  {%- elif datepart in each_year -%}
    ((year({{ second }}) - year({{ first }})) * {{ each_year[datepart] }} + {{ datepart }}({{ second }}) - {{ datepart }}({{ first }}))
  {%- elif datepart in seconds -%}
    {%- set elapsed = '((unix_timestamp(' ~ second ~ ') - unix_timestamp(' ~ first ~ ')) / ' ~ seconds[datepart] ~ ')' -%}
    if({{ first }} < {{ second }}, ceil({{ elapsed }}), floor({{ elapsed }}))
  {%- elif datepart in ('millisecond', 'microsecond') -%}
    timestampdiff({{ datepart }}, date_trunc('{{ datepart }}', {{ first }}), date_trunc('{{ datepart }}', {{ second }}))
  {%- else -%}
    {{ exceptions.raise_compiler_error("macro datediff not implemented for datepart '" ~ datepart ~ "' on Spark") }}
  {%- endif -%}
{% endmacro %}

{% macro spark__concat(fields) %}concat({{ fields | join(', ') }}){% endmacro %}
{% macro spark__escape_single_quotes(expression) %}{{ expression | replace("'", "\\'") }}{% endmacro %}
{# A part that is not there is NULL. #}
{% macro spark__split_part(string_text, delimiter_text, part_number) %}
  {%- set count = '1 + (length(' ~ string_text ~ ') - length(replace(' ~ string_text ~ ', ' ~ delimiter_text ~ ", ''))) / length(" ~ delimiter_text ~ ')' -%}
  case when {{ part_number | abs }} <= {{ count }} then split_part({{ string_text }}, {{ delimiter_text }}, {{ part_number or 1 }}) end
{%- endmacro %}

{% macro spark__any_value(expression) %}first({{ expression }}){% endmacro %}
{% macro spark__bool_or(expression) %}max({{ expression }}){% endmacro %}
{# dbt ignores the order. #}
{% macro spark__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {%- set all = 'collect_list(' ~ measure ~ ')' -%}
  array_join({{ 'slice(' ~ all ~ ', 1, ' ~ limit_num ~ ')' if limit_num else all }}, {{ delimiter_text }})
{%- endmacro %}
{% macro spark__array_construct(inputs=[], data_type='integer') %}array({{ inputs | join(', ') }}){% endmacro %}
{% macro spark__array_concat(array_1, array_2) %}concat({{ array_1 }}, {{ array_2 }}){% endmacro %}
{% macro spark__array_append(array, new_element) %}{{ array_concat(array, array_construct([new_element])) }}{% endmacro %}

{# For projects with a create_table_as of their own. How a table is stored has no effect here. #}
{% macro spark__file_format_clause() %}{% endmacro %}
{% macro spark__options_clause() %}{% endmacro %}
{% macro spark__location_clause() %}{% endmacro %}
{% macro spark__comment_clause() %}{% endmacro %}
{% macro spark__tblproperties_clause() %}{% endmacro %}
{% macro spark__partition_cols(label, required=false) %}{% endmacro %}
{% macro spark__clustered_cols(label, required=false) %}{% endmacro %}
{# A table, because Spark reads the view as the target was before the write began. #}
{% macro spark__create_temporary_view(relation, compiled_code) %}create or replace temporary table {{ relation }} as {{ compiled_code }}{% endmacro %}
