-- No key: each run replaces the window from date_from to date_to.
{{ config(
    materialized='incremental',
    schema='1c_mart',
    alias='fct_currency_rate',
    as_columnstore=false,
    pre_hook="{{ clear_window(source('erp', 'currency_rates')) }}",
    post_hook="
        {% if not is_incremental() %}
        create clustered index ix_fct_currency_rate on {{ this }} (rate_date, currency)
        {% endif %}
    "
) }}

select
    [Currency] as currency,
    cast([Period] as date) as rate_date,
    cast([Rate] / isnull([Multiplicity], 1) as decimal(18, 6)) as rate_rub
from {{ source('erp', 'currency_rates') }} with (nolock)
{% if is_incremental() %}
where {{ in_window('[Period]') }}
{% endif %}
