model: every_fare
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: ["alter table {{ source('app', 'trips') }} alter fare type decimal(8, 2)", "update {{ source('app', 'trips') }} set fare = 10.75"]
---
model: fares_at_the_days_rate
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 1  | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 10   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 90 | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
