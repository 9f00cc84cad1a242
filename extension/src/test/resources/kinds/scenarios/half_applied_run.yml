model: fares_cleared_first
warehouse: snowflake
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 0    | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: codes_cleared_by_day
warehouse: bigquery
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | 7      | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 0    | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
    expect_error: true
  - now: 2026-03-07 09:00:00
    sql: update {{ source('app', 'trips') }} set status = '8' where trip_id = 2
