-- Reloads the window from date_from to date_to, but clears it only if the source has rows for it.
{{ config(
    materialized='incremental',
    incremental_strategy='append',
    schema='1c_erp',
    alias='fct_currency_rate',
    pre_hook="
        {% if is_incremental() %}
        delete from {{ this }}
        where {{ in_window('rate_date') }}
          and exists (select 1 from {{ ref('stg_rates') }} as s where {{ in_window('s.rate_date') }})
        {% endif %}
    "
) }}

select currency, rate_rub, rate_date
from {{ ref('stg_rates') }}
where {{ in_window('rate_date') }}
