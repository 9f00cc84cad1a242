model: orders_changed
description: The seed is edited between runs; both a new order and an edit to an old one land.
batches:
  - name: the seed as it is on disk
  - name: order 1 is corrected, and order 5 is new
    files:
      seeds/orders.csv: |
        order_id,business_date,amount_vnd,status
        1,2026-09-01,61000,paid
        2,2026-09-01,45000,paid
        3,2026-09-02,30000,cancelled
        4,2026-09-02,55000,paid
        5,2026-09-03,27000,paid
