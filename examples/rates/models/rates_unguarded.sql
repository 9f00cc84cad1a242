-- Broken: it clears the window even when the source has nothing to put back.
{{ config(
    materialized='incremental',
    incremental_strategy='append',
    pre_hook="{% if is_incremental() %} delete from {{ this }} where {{ in_window('rate_date') }} {% endif %}"
) }}

select currency, rate_rub, rate_date
from {{ ref('stg_rates') }}
where {{ in_window('rate_date') }}
