model: contracted
description: Postgres enforces every constraint.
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
  - name: not null
    replace:
      raw.arrivals: |
        id | v
        2 | NULL
    expect_error: true  # null value in column "v" of relation "contracted" violates not-null constraint
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
  - name: primary key
    replace:
      raw.arrivals: |
        id | v
        1 | b
    expect_error: true  # duplicate key value violates unique constraint "contracted_pkey"
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
  - name: unique
    replace:
      raw.arrivals: |
        id | v
        2 | a
    expect_error: true  # duplicate key value violates unique constraint "contracted_v_key"
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
  - name: check
    replace:
      raw.arrivals: |
        id | v
        9 | b
    expect_error: true  # new row for relation "contracted" violates check constraint "contracted_id_check"
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
  - name: another type
    vars: {select: 'id::text as id, v'}
    replace:
      raw.arrivals: |
        id | v
        2 | b
    expect_error: true  # This model has an enforced contract that failed.
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
  - name: sound
    replace:
      raw.arrivals: |
        id | v
        2 | b
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
