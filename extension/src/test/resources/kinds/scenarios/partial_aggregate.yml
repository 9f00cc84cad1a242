model: km_by_week
batches:
  - now: 2026-03-03 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 10 | 2026-03-03 08:00:00 | 2026-03-03 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 1  | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: regular_drivers
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
        3       | 2         | done   | 1    | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
        4       | 2         | done   | 1    | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: km_appended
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
        van     | 1  | 2026-03-05 09:00:00 | 2026-03-06 09:00:00
