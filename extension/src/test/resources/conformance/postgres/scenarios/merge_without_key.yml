model: configured
description: A merge with no key only inserts.
vars:
  config: {incremental_strategy: merge}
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
  - name: a stored row
    replace:
      raw.arrivals: |
        id | v
        2 | c
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | b
      2    | c
      2    | c
      NULL | d
