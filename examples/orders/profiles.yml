orders:
  target: dev
  outputs:
    dev: {type: duckdb, path: target/orders.duckdb}
