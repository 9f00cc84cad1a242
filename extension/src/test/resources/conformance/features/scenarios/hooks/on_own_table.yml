model: m
description: Hooks that change the table that the run is about to replace.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
  - name: truncate first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', pre_hook='truncate {{ this }}') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      2  | a    | 1
  - name: and a full refresh
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      3  | a    | 1
  - name: update, then a full refresh
    files:
      models/m.sql: |
        {{ config(materialized='incremental', pre_hook='update {{ this }} set qty = 0') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      4  | a    | 1
  - name: drop first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', pre_hook='drop table {{ this }}') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 1   | 2026-03-01
    expect_error: true  # Parser Error: syntax error at or near ")"
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      4  | a    | 1
  - name: drop before a full refresh
    replace:
      raw.stock: |
        id | site | qty | seen
        6  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_error: true  # Catalog Error: Table with name m does not exist!
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      4  | a    | 1
  - name: an index by hook
    files:
      models/m.sql: |
        {{ config(materialized='incremental', post_hook='create unique index if not exists by_hook on {{ this }} (id)') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        7  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      7  | a    | 1
  - name: holds
    expect_error: true  # Constraint Error: Duplicate key "id: 7" violates unique constraint.
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      7  | a    | 1
  - name: and is made again
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      7  | a    | 1
  - name: a table drops itself first
    files:
      models/m.sql: |
        {{ config(materialized='table', pre_hook='drop table if exists {{ this }}') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        8  | a    | 1   | 2026-03-01
    expect_error: true  # Catalog Error: Table with name m does not exist!
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      7  | a    | 1
checks: []
