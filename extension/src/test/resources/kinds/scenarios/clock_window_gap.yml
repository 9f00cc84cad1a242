model: recent_trips
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-12 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: trips_of_two_days
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-12 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: young_trips
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-12 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: tips_of_listed_days
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-05 | 2026-03-05 09:00:00
  - now: 2026-03-12 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        2       | 3      | 2026-03-06 | 2026-03-06 09:00:00
---
model: tips_of_next_day
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-05 | 2026-03-05 09:00:00
  - now: 2026-03-07 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        2       | 3      | 2026-03-07 | 2026-03-07 09:00:00
---
model: pings_by_batch
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 10 | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-09 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 1  | 2026-03-06 08:00:00 | 2026-03-09 09:00:00
