model: configured
description: A strategy that the adapter lacks already fails the first build.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: insert_overwrite
    vars: {config: {incremental_strategy: insert_overwrite}}
    replace:
      raw.arrivals: |
        id | v
        1 | a
    expect_error: true  # The incremental strategy 'insert_overwrite' is not valid for this adapter
  - name: unknown
    vars: {config: {incremental_strategy: upsert}}
    replace:
      raw.arrivals: |
        id | v
        1 | a
    expect_error: true  # dbt could not find an incremental strategy macro with the name "get_incremental_upsert_sql" in on_postgres
  - name: default
    replace:
      raw.arrivals: |
        id | v
        1 | a
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
