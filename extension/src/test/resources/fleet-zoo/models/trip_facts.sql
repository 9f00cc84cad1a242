{{ config(unique_key='trip_no', incremental_strategy='merge') }}

SELECT t.trip_no, r.plan, b.is_electric, s.zone, t.gross, GREATEST(t.synced, r.synced) AS changed
FROM {{ ref('real_trips') }} t
JOIN {{ source('app', 'riders') }} r ON r.rider = t.ridden_by
JOIN {{ source('app', 'bikes') }} b ON b.frame_no = t.bike
JOIN {{ ref('stations') }} s USING (station)
WHERE {{ since('GREATEST(t.synced, r.synced)', 'changed') }}
