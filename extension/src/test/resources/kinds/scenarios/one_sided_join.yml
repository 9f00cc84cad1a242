model: rated_trips
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
      app.drivers: |
        driver_id | rating | synced_at
        1         | 4      | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: update {{ source('app', 'drivers') }} set rating = 5, synced_at = '2026-03-06 09:00:00'
---
model: tipped_trips
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
        2       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        2       | 1      | 2026-03-05 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-06 | 2026-03-06 09:00:00
---
model: trips_with_tip_totals
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-06 | 2026-03-06 09:00:00
---
model: rated_trips_by_id
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.drivers: |
        driver_id | rating | synced_at
        1         | 4      | 2026-03-06 09:00:00
