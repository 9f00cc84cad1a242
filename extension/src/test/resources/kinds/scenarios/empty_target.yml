model: big_fares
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
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: trips_after_fetched_load
batches:
  - now: 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: pings_after_own_vehicle
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 10 | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        bus     | 1  | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
