model: m
description: A unique index rejects rows, and lasts through a full refresh.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['site', 'qty']}]) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: a new key
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | a    | 2   | 2026-03-01 00:00:00
  - name: twice in a batch
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
        3  | b    | 1   | 2026-03-01
    expect_error: true  # TransactionContext Error: Failed to commit: PRIMARY KEY or UNIQUE constraint violation: duplicate key "3"
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | a    | 2   | 2026-03-01 00:00:00
  - name: a full refresh fails on them
    full_refresh: true
    expect_error: true  # TransactionContext Error: Failed to commit: PRIMARY KEY or UNIQUE constraint violation: duplicate key "3"
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | a    | 2   | 2026-03-01 00:00:00
  - name: a good one
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      4  | a    | 1   | 2026-03-01 00:00:00
  - name: the config goes, the index stays
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | b    | 2   | 2026-03-01
    expect_error: true  # Constraint Error: Duplicate key "id: 4" violates unique constraint.
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      4  | a    | 1   | 2026-03-01 00:00:00
  - name: a full refresh drops it
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      4  | b    | 2   | 2026-03-01 00:00:00
  - name: added later, it waits
    files:
      models/m.sql: |
        {{ config(materialized='incremental', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['site', 'qty']}]) }}
        select * from {{ stock() }}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      4  | b    | 2   | 2026-03-01 00:00:00
      4  | b    | 2   | 2026-03-01 00:00:00
checks: []
