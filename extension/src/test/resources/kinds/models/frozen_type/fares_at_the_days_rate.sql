{{ config(incremental_strategy='append') }}

{% set rate = run_query('select max(km) from ' ~ source('app', 'pings')).columns[0][0] if execute else 1 %}
select trip_id, {{ rate }}{{ '000000000' if rate > 9 }} as units, synced_at
from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
