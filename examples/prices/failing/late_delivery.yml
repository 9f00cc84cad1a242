model: latest_price
batches:
  - insert:
      raw.raw_prices: |
        product_id | price  | updated_at       | ingested_at
        4          | 100004 | 2026-11-01 08:00 | 2026-11-01 09:00
        2          | 222000 | 2026-11-02 08:00 | 2026-11-02 09:00
  - name: late delivery
    insert:
      raw.raw_prices: |
        product_id | price  | updated_at       | ingested_at
        4          | 444000 | 2026-11-01 20:00 | 2026-11-03 09:00
