{% macro stock() %}{{ return(source('raw', 'stock')) }}{% endmacro %}

{# One row for each line of the block: the expression, and what it prints. A line of tags prepares those below it. #}
{% macro facts() %}
  {% set rows, setup = [], [] %}
  {% for line in caller().splitlines() | map('trim') | select if execute %}
    {% if line.startswith('{%') %}
      {% do setup.append(line) %}
    {% else %}
      {% set text = render(setup | join ~ '{{ ' ~ line ~ ' }}') %}
      {% set got = modules.re.sub('\\b' ~ target.database ~ '\\b', 'DB', text).split() | join(' ') %}
      {% do rows.append('($q$' ~ line ~ '$q$, $q$' ~ got ~ '$q$)') %}
    {% endif %}
  {% endfor %}
  select * from (values {{ rows | join(', ') }}) as facts(expression, printed)
{% endmacro %}
