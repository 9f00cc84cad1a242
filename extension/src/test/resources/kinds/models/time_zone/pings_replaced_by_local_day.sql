{{ config(
    incremental_strategy='append',
    pre_hook="{% if is_incremental() %} delete from {{ this }} where day >= current_date {% endif %}"
) }}

select vehicle, km, cast({{ local('seen_at') }} as date) as day
from {{ source('app', 'pings') }}
{% if is_incremental() %} where seen_at >= current_date {% endif %}
