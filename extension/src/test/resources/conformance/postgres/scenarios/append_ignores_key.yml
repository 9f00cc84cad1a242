model: configured
description: append ignores the key.
vars:
  config: {incremental_strategy: append, unique_key: id}
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    replace:
      raw.arrivals: |
        id | v
        1 | a
        1 | b
        2 | c
        NULL | d
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | b
      2    | c
      NULL | d
  - name: a stored key
    replace:
      raw.arrivals: |
        id | v
        2 | e
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | b
      2    | c
      2    | e
      NULL | d
