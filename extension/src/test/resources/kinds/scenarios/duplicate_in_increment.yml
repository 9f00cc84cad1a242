model: vehicle_positions
warehouse: postgres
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
        van     | 11 | 2026-03-06 07:00:00 | 2026-03-06 09:00:00
        van     | 12 | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: vehicle_positions
warehouse: snowflake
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
        van     | 11 | 2026-03-06 07:00:00 | 2026-03-06 09:00:00
        van     | 12 | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: vehicle_positions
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
        van     | 11 | 2026-03-06 07:00:00 | 2026-03-06 09:00:00
---
model: trips_fanned_out
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-05 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 3      | 2026-03-06 | 2026-03-06 09:00:00
