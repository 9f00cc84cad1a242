currency:
  target: dev
  outputs:
    dev: {type: sqlserver, database: dwh, schema: dbo}
