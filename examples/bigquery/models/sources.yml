sources:
  - name: raw
    tables:
      - name: orders
        columns:
          - {name: order_id, data_type: int64}
          - {name: amount, data_type: int64}
          - {name: ordered_at, data_type: timestamp}
          - {name: loaded_at, data_type: timestamp}
