{{ config(
  unique_key='trip_no', incremental_strategy='merge',
  incremental_predicates=["DBT_INTERNAL_DEST.started_at > NOW() - INTERVAL '2 weeks'"]
) }}

SELECT trip_no, gross, started_at, ended_at, synced
FROM {{ ref('real_trips') }}
WHERE {{ since('synced') }}
