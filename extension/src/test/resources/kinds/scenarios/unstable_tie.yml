model: last_pings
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
---
model: last_readings
warehouse: snowflake
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at | synced_at
        north | 1   | 1         | NULL    | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.meters: |
        depot | seq | tenant_id | read_at             | synced_at
        north | 2   | 1         | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
