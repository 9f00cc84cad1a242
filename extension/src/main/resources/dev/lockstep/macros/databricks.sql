{# Where dbt-databricks spells a built-in macro otherwise than dbt-spark. #}

{% macro databricks__generate_database_name(custom_database_name=none, node=none) %}
  {{- dbt.default__generate_database_name(custom_database_name or (node.config.get('catalog') if node else none), node) -}}
{% endmacro %}
{% macro databricks__dateadd(datepart, interval, from_date_or_timestamp) %}timestampadd({{ datepart }}, {{ interval }}, {{ from_date_or_timestamp }}){% endmacro %}
{% macro databricks__datediff(first_date, second_date, datepart) %}timestampdiff({{ datepart }}, {{ date_trunc(datepart, first_date) }}, {{ date_trunc(datepart, second_date) }}){% endmacro %}
