rates:
  target: dev
  outputs:
    dev: {type: duckdb, path: target/rates.duckdb}
