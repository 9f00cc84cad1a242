parcels:
  target: dev
  outputs:
    dev: {type: duckdb, path: target/parcels.duckdb}
