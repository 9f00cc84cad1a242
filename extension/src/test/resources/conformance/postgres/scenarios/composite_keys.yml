model: configured
description: A key may be a list, columns between commas or an expression. NULL in any part matches nothing.
vars:
  config: {unique_key: [id, v]}
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    replace:
      raw.arrivals: |
        id | v
        1 | a
        1 | NULL
        2 | b
        NULL | NULL
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | NULL
      2    | b
      NULL | NULL
  - name: a list
    replace:
      raw.arrivals: |
        id | v
        1 | a
        1 | NULL
        2 | a
        NULL | NULL
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | NULL
      1    | NULL
      2    | a
      2    | b
      NULL | NULL
      NULL | NULL
  - name: commas
    vars: {config: {unique_key: 'id, v'}}
    replace:
      raw.arrivals: |
        id | v
        1 | NULL
        2 | b
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | NULL
      1    | NULL
      1    | NULL
      2    | a
      2    | b
      NULL | NULL
      NULL | NULL
  - name: an expression
    vars: {config: {unique_key: "id || coalesce(v, '-')"}}
    replace:
      raw.arrivals: |
        id | v
        1 | NULL
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      1    | a
      1    | NULL
      2    | a
      2    | b
      NULL | NULL
      NULL | NULL
