model: configured
description: merge updates every stored row of a key, inserts a new key twice, and rejects two rows for a stored one.
vars:
  config: {incremental_strategy: merge, unique_key: id}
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
  - name: one row for two
    replace:
      raw.arrivals: |
        id | v
        1 | e
        NULL | f
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | e
      1    | e
      2    | c
      NULL | d
      NULL | f
  - name: a new key twice
    replace:
      raw.arrivals: |
        id | v
        3 | g
        3 | h
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | e
      1    | e
      2    | c
      3    | g
      3    | h
      NULL | d
      NULL | f
  - name: a stored key twice
    replace:
      raw.arrivals: |
        id | v
        2 | i
        2 | i
        4 | j
    expect_error: true  # MERGE command cannot affect row a second time
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | e
      1    | e
      2    | c
      3    | g
      3    | h
      NULL | d
      NULL | f
  - name: recovered
    replace:
      raw.arrivals: |
        id | v
        2 | k
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | e
      1    | e
      2    | k
      3    | g
      3    | h
      NULL | d
      NULL | f
