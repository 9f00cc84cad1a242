model: meters_by_read_time
warehouse: bigquery
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at | synced_at
        north | 1   | 1         | NULL    | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
---
model: meters_by_read_day
warehouse: bigquery
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at | synced_at
        north | 1   | 1         | NULL    | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at | synced_at
        north | 2   | 1         | NULL    | 2026-03-06 09:00:00
