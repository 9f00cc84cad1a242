model: pings_after_max_partition
warehouse: bigquery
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
model: tips_overwritten_by_load
warehouse: databricks
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-05 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        2       | 3      | 2026-03-05 | 2026-03-06 09:00:00
---
model: tips_cleared_by_day
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-05 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        2       | 3      | 2026-03-06 | 2026-03-06 09:00:00
