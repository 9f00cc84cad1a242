model: pings_in_local_time
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 10 | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-05 12:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 11 | 2026-03-05 11:00:00 | 2026-03-05 12:00:00
---
model: pings_replaced_by_local_day
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 10 | 2026-03-05 02:00:00 | 2026-03-05 09:00:00
---
model: km_by_shifted_day
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.pings: |
        vehicle | km | seen_at             | synced_at
        van     | 10 | 2026-03-04 20:00:00 | 2026-03-05 09:00:00
        van     | 1  | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
