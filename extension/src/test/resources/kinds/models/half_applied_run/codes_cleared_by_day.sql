{{ config(unique_key='trip_id',
    pre_hook="{% if is_incremental() %} delete from {{ this }} where day = date_sub(current_date(), interval 1 day) {% endif %}"
) }}

select trip_id, cast(status as int64) as code, date(started_at) as day from {{ source('app', 'trips') }}
{% if is_incremental() %} where date(started_at) >= date_sub(current_date(), interval 1 day) {% endif %}
