-- Appends one day. The hook makes that safe to repeat.
{{ config(
    materialized='incremental',
    incremental_strategy='append',
    pre_hook="
        {% if is_incremental() and var('clear_day', true) %}
        delete from {{ this }} where partition_date = date '{{ var('day') }}'
        {% endif %}
    "
) }}

select receipt_no, total, partition_date
from {{ source('raw', 'receipts') }}
where partition_date = date '{{ var("day") }}'
