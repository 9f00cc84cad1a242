model: tips_beyond_the_list
warehouse: bigquery
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.tips: |
        trip_id | amount | paid_on    | synced_at
        1       | 2      | 2026-03-04 | 2026-03-05 09:00:00
---
model: tips_short_of_the_list
warehouse: bigquery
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
