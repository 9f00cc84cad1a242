model: m
description: A table with an index can become another table, but not a view.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['site', 'qty']}]) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: a table
    files:
      models/m.sql: |
        {{ config(materialized='table', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['site', 'qty']}]) }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      2  | a    | 1   | 2026-03-01 00:00:00
  - name: a view
    files:
      models/m.sql: |
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_error: true  # Dependency Error: Cannot alter entry "m" because there are entries that depend on it.
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      2  | a    | 1   | 2026-03-01 00:00:00
checks: []
