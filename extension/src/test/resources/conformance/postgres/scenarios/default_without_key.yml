model: configured
description: Without a key, the default appends.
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
  - name: the same again
    replace:
      raw.arrivals: |
        id | v
        1 | a
        NULL | d
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | a
      1    | b
      2    | c
      NULL | d
      NULL | d
  - name: nothing
    replace:
      raw.arrivals: |
        id | v
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | a
      1    | b
      2    | c
      NULL | d
      NULL | d
