model: configured
description: A table is altered in the transaction that has changed its rows, with a unique index on it.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    vars: {select: "id, v", config: {indexes: [{columns: [id], unique: true}]}}
    replace:
      raw.arrivals: |
        id | v
        1 | a
        2 | b
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: pre-hook and new column
    vars: {select: "id, 7 as n", config: {on_schema_change: sync_all_columns, pre_hook: 'delete from {{ this }} where id = 1'}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_columns: {id: INTEGER, n: INTEGER}
    expect: |
      id | n
      2  | NULL
      3  | 7
  - name: post-hook adds a column
    vars: {select: "id, 7 as n", config: {post_hook: 'alter table {{ this }} add column late text'}}
    replace:
      raw.arrivals: |
        id | v
        4 | d
    expect_columns: {id: INTEGER, n: INTEGER, late: VARCHAR}
    expect: |
      id | n    | late
      2  | NULL | NULL
      3  | 7    | NULL
      4  | 7    | NULL
  - name: the index still holds
    vars: {select: "id, 7 as n", config: {on_schema_change: append_new_columns}}
    replace:
      raw.arrivals: |
        id | v
        4 | e
    expect_error: true  # duplicate key value violates unique constraint "9479eed069159266860228949fb5dcce"
    expect_columns: {id: INTEGER, n: INTEGER, late: VARCHAR}
    expect: |
      id | n    | late
      2  | NULL | NULL
      3  | 7    | NULL
      4  | 7    | NULL
