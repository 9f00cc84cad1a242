prices:
  target: dev
  outputs:
    dev: {type: duckdb, path: target/prices.duckdb}
