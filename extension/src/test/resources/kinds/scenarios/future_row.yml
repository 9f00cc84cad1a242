model: pings_by_device_clock
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 10 | 2026-03-28 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 11 | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: trips_by_fetched_start
batches:
  - now: 2026-03-07 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-06 20:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-08 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 10   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
