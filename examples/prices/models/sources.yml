version: 2
sources:
  - name: raw
    tables:
      - name: raw_prices
        description: Each price that the crawler saw. updated_at is when it saw it, and ingested_at when it was loaded.
        config:
          loaded_at_field: ingested_at
        columns:
          - {name: product_id, data_type: integer, data_tests: [not_null]}
          - {name: price, data_type: bigint, data_tests: [not_null]}
          - {name: updated_at, data_type: timestamp, data_tests: [not_null]}
          - {name: ingested_at, data_type: timestamp}
