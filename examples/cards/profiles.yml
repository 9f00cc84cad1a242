cards:
  target: dev
  outputs:
    dev: {type: duckdb, path: target/cards.duckdb}
