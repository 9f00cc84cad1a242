version: 2
models:
  - name: prices_guarded
    columns:
      - {name: product_id, data_tests: [unique, not_null]}
      - {name: price, data_tests: [not_null]}
