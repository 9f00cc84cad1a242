model: trips_by_status
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | NULL   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
---
model: fares_by_text_key
warehouse: snowflake
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | NULL   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: update {{ source('app', 'trips') }} set fare = 15, synced_at = '2026-03-06 09:00:00'
---
model: new_statuses
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | NULL   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
---
model: unseen_statuses
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | NULL   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
