model: configured
description: With a key, the default deletes and inserts. Duplicates of the increment stay, and NULL matches nothing.
vars:
  config: {unique_key: id}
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
      2    | c
      NULL | d
      NULL | f
  - name: two rows for one
    replace:
      raw.arrivals: |
        id | v
        2 | g
        2 | h
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | e
      2    | g
      2    | h
      NULL | d
      NULL | f
  - name: full refresh
    full_refresh: true
    replace:
      raw.arrivals: |
        id | v
        3 | i
        3 | i
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      3  | i
      3  | i
