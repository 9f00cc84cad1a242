model: m
description: A table that an incremental model refers to cannot be rebuilt without it.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns') }}
        select id, site, qty from {{ stock() }}
      models/up.sql: |
        {{ config(materialized='table') }}
        select id from {{ stock() }}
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
            constraints: [{type: foreign_key, name: fk, columns: [id], to: "ref('up')", to_columns: [id]}]
            columns:
              - {name: id, data_type: int}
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
  - name: second
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 1   | 2026-03-01
    expect_error: true  # Cannot replace "db"."main"."up" because DuckDB does not allow replacing a table that a foreign key references, and dbt-duckdb can only drop
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
  - name: full refresh
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      2  | a    | 1
  - name: the child becomes a table
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      3  | a    | 1
  - name: by expression
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('up') }}
        select id + 1 as id, site, qty from {{ stock() }}
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            constraints: [{type: foreign_key, columns: [id], expression: "{{ target.schema }}.up (id)"}]
            columns:
              - {name: id, data_type: int}
              - {name: site, data_type: text}
              - {name: qty, data_type: int}
    expect_error: true  # Constraint Error: Violates foreign key constraint because key "id: 4" does not exist in the referenced table
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      3  | a    | 1
checks: []
