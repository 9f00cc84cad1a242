model: m
description: Columns cannot always change under an index.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='sync_all_columns', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['site', 'qty']}]) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: added
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='sync_all_columns', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['site', 'qty']}]) }}
        select *, 1 as more from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, more: INTEGER}
    expect: |
      id | site | qty | seen                | more
      1  | a    | 1   | 2026-03-01 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 1
  - name: dropped
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='sync_all_columns', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['site', 'qty']}]) }}
        select id, qty, seen, 1 as more from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_error: true  # Catalog Error: Cannot drop this column: an index depends on it!
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, more: INTEGER}
    expect: |
      id | site | qty | seen                | more
      1  | a    | 1   | 2026-03-01 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 1
  - name: an index of no column
    files:
      models/m.sql: |
        {{ config(materialized='incremental', indexes=[{'columns': ['nope']}]) }}
        select * from {{ stock() }}
    full_refresh: true
    expect_error: true  # Binder Error: Table "m" does not have a column named "nope"
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, more: INTEGER}
    expect: |
      id | site | qty | seen                | more
      1  | a    | 1   | 2026-03-01 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 1
  - name: an index without columns
    files:
      models/m.sql: |
        {{ config(materialized='incremental', indexes=[{'unique': true}]) }}
        select * from {{ stock() }}
    full_refresh: true
    expect_error: true  # Could not parse index config: at path []: 'columns' is a required property
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, more: INTEGER}
    expect: |
      id | site | qty | seen                | more
      1  | a    | 1   | 2026-03-01 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 1
  - name: columns as text
    files:
      models/m.sql: |
        {{ config(materialized='incremental', indexes=[{'columns': 'id'}]) }}
        select * from {{ stock() }}
    full_refresh: true
    expect_error: true  # Could not parse index config: at path ['columns']: 'id' is not of type 'array'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, more: INTEGER}
    expect: |
      id | site | qty | seen                | more
      1  | a    | 1   | 2026-03-01 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 1
checks: []
