model: orders_merge
description: The merge is right, and handles only what arrived.
checks: [noDuplicateKeys, matchesFullRefresh, idempotentUnderRerun, selectsLessThanFullRefresh, selectsAtMost: 1, deletesAtMost: 0]
batches:
  - insert:
      raw.orders: |
        order_id | amount | ordered_at       | loaded_at
        1        | 10     | 2026-03-01 08:00 | 2026-03-01 09:00
        2        | 20     | 2026-03-01 10:00 | 2026-03-01 11:00
  - insert:
      raw.orders: |
        order_id | amount | ordered_at       | loaded_at
        3        | 30     | 2026-03-01 23:00 | 2026-03-05 09:00
