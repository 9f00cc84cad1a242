-- Replaces each day that the increment has a row for, so a late order is all that is left of its day.
{{ config(materialized='incremental', incremental_strategy='insert_overwrite', partition_by={'field': 'order_date'}) }}

{{ orders() }}
{% if is_incremental() %}
where {{ loaded_lately() }}
{% endif %}
