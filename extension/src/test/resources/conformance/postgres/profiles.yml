on_postgres:
  target: dev
  outputs:
    dev: {type: postgres, dbname: lockstep_oracle, schema: main}
