model: m
description: Constraints on the table, and ones with expressions.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns') }}
        select id, site, qty from {{ stock() }}
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            constraints: [{type: primary_key, columns: [id, site]}, {type: check, name: small, expression: qty < 10}, {type: not_null, columns: [qty]}, {type: custom, expression: "check (id <> 7)"}]
            columns:
              - {name: id, data_type: int}
              - {name: site, data_type: string, constraints: [{type: custom, expression: "collate nocase"}]}
              - {name: qty, data_type: int4, constraints: [{type: check}, {type: unique}]}
    replace:
      raw.stock: |
        id | site | qty  | seen
        1  | a    | 1    | 2026-03-01
        1  | b    | NULL | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      1  | b    | NULL
  - name: the key again
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 2   | 2026-03-01
    expect_error: true  # Constraint Error: Duplicate key "id: 1, site: a" violates primary key constraint.
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      1  | b    | NULL
  - name: too big
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 10  | 2026-03-01
    expect_error: true  # Constraint Error: CHECK constraint failed on table m with expression CHECK((qty < 10))
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      1  | b    | NULL
  - name: a seven
    replace:
      raw.stock: |
        id | site | qty | seen
        7  | a    | 3   | 2026-03-01
    expect_error: true  # Constraint Error: CHECK constraint failed on table m with expression CHECK((id != 7))
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      1  | b    | NULL
  - name: a quantity again
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_error: true  # Constraint Error: Duplicate key "qty: 1" violates unique constraint.
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      1  | b    | NULL
  - name: fine
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      1  | b    | NULL
      2  | a    | 2
  - name: a failed full refresh keeps the table
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 5   | 2026-03-01
        5  | a    | 6   | 2026-03-01
    full_refresh: true
    expect_error: true  # Constraint Error: PRIMARY KEY or UNIQUE constraint violation: duplicate key "5, a"
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      1  | b    | NULL
      2  | a    | 2
checks: []
