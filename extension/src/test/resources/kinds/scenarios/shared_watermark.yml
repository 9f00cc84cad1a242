model: takings
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 1  | 2026-03-03 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 2  | 2026-03-04 08:00:00 | 2026-03-06 09:00:00
---
model: meters_by_sequence
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at             | synced_at
        north | 9   | 1         | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
        south | 1   | 1         | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at             | synced_at
        south | 2   | 1         | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
---
model: meters_of_all_tenants
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at             | synced_at
        north | 1   | 1         | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
        north | 1   | 2         | 2026-03-03 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at             | synced_at
        north | 2   | 2         | 2026-03-04 08:00:00 | 2026-03-06 09:00:00
