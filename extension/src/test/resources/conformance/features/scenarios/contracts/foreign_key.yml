model: m
description: A foreign key to an incremental parent, through a full refresh of both.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns') }}
        select id, site, qty from {{ stock() }}
      models/up.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns', unique_key='id', incremental_strategy='merge') }}
        select distinct id from {{ stock() }} where qty > 0
      models/up.yml: |
        models:
          - name: up
            config: {contract: {enforced: true}}
            columns:
              - {name: id, data_type: int, constraints: [{type: primary_key}]}
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            columns:
              - {name: id, data_type: int, constraints: [{type: foreign_key, to: "ref('up')", to_columns: [id]}]}
              - {name: site, data_type: text}
              - {name: qty, data_type: int}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
  - name: no parent
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 0   | 2026-03-01
    expect_error: true  # Constraint Error: Violates foreign key constraint because key "id: 2" does not exist in the referenced table
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
  - name: a new parent
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      3  | a    | 1
  - name: full refresh
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      4  | a    | 1
  - name: the key still holds
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 0   | 2026-03-01
    expect_error: true  # Constraint Error: Violates foreign key constraint because key "id: 5" does not exist in the referenced table
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      4  | a    | 1
  - name: the child fails its full refresh
    replace:
      raw.stock: |
        id | site | qty | seen
        6  | a    | 0   | 2026-03-01
    full_refresh: true
    expect_error: true  # Constraint Error: Violates foreign key constraint because key "id: 6" does not exist in the referenced table
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      4  | a    | 1
  - name: and has lost its key
    replace:
      raw.stock: |
        id | site | qty | seen
        7  | a    | 0   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      4  | a    | 1
      7  | a    | 0
checks: []
