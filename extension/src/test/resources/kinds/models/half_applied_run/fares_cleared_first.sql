{{ config(
    incremental_strategy='append',
    pre_hook="{% if is_incremental() %} delete from {{ this }} {% endif %}"
) }}

select trip_id, 100 / fare as share from {{ source('app', 'trips') }}
