-- BigQuery has no append strategy: a merge with no key only inserts, and the hook makes room.
{{ config(
    materialized='incremental',
    partition_by={'field': 'order_date'},
    pre_hook="{% if is_incremental() %} delete from {{ this }} where order_date >= {{ yesterday() }} {% endif %}"
) }}

{{ orders() }}
{% if is_incremental() %}
where date(ordered_at) >= {{ yesterday() }}
{% endif %}
