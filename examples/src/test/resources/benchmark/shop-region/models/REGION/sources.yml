version: 2
sources:
  - name: shop_REGION
    description: The web shop of REGION, copied by the nightly loader.
    tables:
      - name: orders
        description: Each version of each order.
        config:
          loaded_at_field: loaded_at
          event_time: ordered_at
        columns:
          - {name: order_id, data_type: integer, data_tests: [not_null]}
          - {name: customer_id, data_type: integer}
          - {name: status, data_type: varchar}
          - {name: cents, data_type: bigint}
          - {name: ordered_at, data_type: timestamp}
          - {name: loaded_at, data_type: timestamp}
      - name: customers
        columns:
          - {name: customer_id, data_type: integer, data_tests: [unique]}
          - {name: country, data_type: varchar}
