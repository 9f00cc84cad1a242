model: tips_by_day
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-05 | 2026-03-05 09:00:00
  - now: 2026-03-05 18:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        2       | 3      | 2026-03-05 | 2026-03-05 18:00:00
---
model: tips_after_fetched_day
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-05 | 2026-03-05 09:00:00
  - now: 2026-03-05 18:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        2       | 3      | 2026-03-05 | 2026-03-05 18:00:00
---
model: pings_newer_than_stored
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
        van     | 11 | 2026-03-05 08:00:00 | 2026-03-06 09:00:00
