model: configured
description: A retyped column moves to the end. Postgres casts to text and between numbers, but not from text.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    replace:
      raw.arrivals: |
        id | v
        1 | a
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
  - name: fail
    vars: {select: "id::bigint as id, v", config: {on_schema_change: fail}}
    replace:
      raw.arrivals: |
        id | v
        2 | b
    expect_error: true  # The source and target schemas on this incremental model are out of sync!
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
  - name: append keeps the type
    vars: {select: "id::bigint as id, v", config: {on_schema_change: append_new_columns}}
    replace:
      raw.arrivals: |
        id | v
        2 | b
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: to a decimal
    vars: {select: "id::numeric(9,2) as id, v", config: {on_schema_change: sync_all_columns}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_columns: {v: VARCHAR, id: 'DECIMAL(9,2)'}
    expect: |
      v | id
      a | 1.00
      b | 2.00
      c | 3.00
  - name: to text
    vars: {select: "id::text as id, v", config: {on_schema_change: sync_all_columns}}
    replace:
      raw.arrivals: |
        id | v
        4 | d
    expect_columns: {v: VARCHAR, id: VARCHAR}
    expect: |
      v | id
      a | 1.00
      b | 2.00
      c | 3.00
      d | 4
  - name: from text
    vars: {select: "id, v", config: {on_schema_change: sync_all_columns}}
    replace:
      raw.arrivals: |
        id | v
        5 | e
    expect_error: true  # column "id__dbt_alter" is of type integer but expression is of type text
    expect_columns: {v: VARCHAR, id: VARCHAR}
    expect: |
      v | id
      a | 1.00
      b | 2.00
      c | 3.00
      d | 4
