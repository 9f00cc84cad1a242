model: trip_ages
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-08 09:00:00
---
model: trips_partly_merged
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: update {{ source('app', 'trips') }} set fare = 15, synced_at = '2026-03-06 09:00:00'
---
model: trips_since_a_var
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
        2       | 1         | done   | 20   | 2026-03-04 08:00:00 | 2026-03-06 09:00:00
---
model: trips_with_two_formulas
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
---
model: meters_of_all_tenants
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at             | synced_at
        north | 1   | 1         | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at | synced_at
        north | 2   | 1         | NULL    | 2026-03-06 09:00:00
---
model: trips_done_only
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
        2       | 1         | open   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: fares_that_fail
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
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
