{{ config(unique_key='trip_id') }}

select trip_id, synced_at from {{ source('app', 'trips') }}
{% if is_incremental() %}
where synced_at >= '{{ (run_started_at - modules.datetime.timedelta(days=2)).strftime("%Y-%m-%d") }}'
{% endif %}
