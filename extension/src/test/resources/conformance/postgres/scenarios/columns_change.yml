model: configured
description: Each on_schema_change with a column added and one removed.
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
  - name: ignore an added one
    vars: {select: "id, v, 7 as n", config: {}}
    replace:
      raw.arrivals: |
        id | v
        2 | b
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: ignore a removed one
    vars: {select: "id", config: {}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_error: true  # column "v" does not exist
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: fail
    vars: {select: "id, v, 7 as n", config: {on_schema_change: fail}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_error: true  # The source and target schemas on this incremental model are out of sync!
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: append
    vars: {select: "id, 7 as n", config: {on_schema_change: append_new_columns}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_columns: {id: INTEGER, v: VARCHAR, n: INTEGER}
    expect: |
      id | v    | n
      1  | a    | NULL
      2  | b    | NULL
      3  | NULL | 7
  - name: sync
    vars: {select: "8 as n, id", config: {on_schema_change: sync_all_columns}}
    replace:
      raw.arrivals: |
        id | v
        4 | d
    expect_columns: {id: INTEGER, n: INTEGER}
    expect: |
      id | n
      1  | NULL
      2  | NULL
      3  | 7
      4  | 8
