{% test unique_combination_of_columns(model, combination_of_columns) %}
SELECT 1 FROM {{ model }} GROUP BY {{ combination_of_columns | join(', ') }} HAVING COUNT(*) > 1
{% endtest %}
