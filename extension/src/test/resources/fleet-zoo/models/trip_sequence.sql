{{ config(unique_key='trip_no') }}

SELECT trip_no, ridden_by, synced,
  ROW_NUMBER() OVER (PARTITION BY ridden_by ORDER BY started_at, trip_no) AS nth
FROM {{ ref('real_trips') }}
WHERE {{ since('synced') }}
