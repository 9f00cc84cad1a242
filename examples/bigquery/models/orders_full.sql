-- Always right, and reads everything each time.
{{ config(materialized='table', partition_by={'field': 'order_date'}) }}

{{ orders() }}
