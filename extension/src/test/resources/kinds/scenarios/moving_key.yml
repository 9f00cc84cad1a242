model: trip_states
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: update {{ source('app', 'trips') }} set status = 'void', synced_at = '2026-03-06 09:00:00'
---
model: fares_by_day
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
        2       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: update {{ source('app', 'trips') }} set started_at = '2026-03-06 08:00:00', synced_at = '2026-03-06 09:00:00' where trip_id = 2
---
model: trips_keyed_with_start
key: [trip_id]
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: update {{ source('app', 'trips') }} set started_at = '2026-03-06 08:00:00', synced_at = '2026-03-06 09:00:00'
---
model: trips_by_start_partition
warehouse: bigquery
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: update {{ source('app', 'trips') }} set started_at = '2026-03-06 08:00:00', synced_at = '2026-03-06 09:00:00'
