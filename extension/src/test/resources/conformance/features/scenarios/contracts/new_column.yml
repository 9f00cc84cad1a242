model: m
description: A contract grows, and is dropped.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns', unique_key='id') }}
        select id from {{ stock() }}
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            columns:
              - {name: id, data_type: int, constraints: [{type: primary_key}]}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER}
    expect: |
      id
      1
  - name: the same key is replaced
    expect_columns: {id: INTEGER}
    expect: |
      id
      1
  - name: a column without its constraint
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns', unique_key='id') }}
        select id, qty from {{ stock() }}
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            columns:
              - {name: qty, data_type: int, constraints: [{type: not_null}]}
              - {name: id, data_type: int}
    replace:
      raw.stock: |
        id | site | qty  | seen
        2  | a    | NULL | 2026-03-01
    expect_columns: {id: INTEGER, qty: INTEGER}
    expect: |
      id | qty
      1  | NULL
      2  | NULL
  - name: the table keeps its old key
    files:
      models/m.yml: |
        models: []
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
        3  | a    | 2   | 2026-03-01
    expect_error: true  # Constraint Error: PRIMARY KEY or UNIQUE constraint violation: duplicate key "3"
    expect_columns: {id: INTEGER, qty: INTEGER}
    expect: |
      id | qty
      1  | NULL
      2  | NULL
  - name: until a full refresh
    full_refresh: true
    expect_columns: {id: INTEGER, qty: INTEGER}
    expect: |
      id | qty
      3  | 1
      3  | 2
checks: []
