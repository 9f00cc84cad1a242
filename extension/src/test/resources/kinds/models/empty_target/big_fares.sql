{{ config(unique_key='trip_id') }}

{% if is_incremental() %} with mark as (select max(synced_at) as ts from {{ this }}) {% endif %}
select t.trip_id, t.fare, t.synced_at
from {{ source('app', 'trips') }} as t {% if is_incremental() %}, mark{% endif %}
where t.fare >= 20 {% if is_incremental() %} and t.synced_at > mark.ts {% endif %}
