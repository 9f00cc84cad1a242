model: m
description: Options that do nothing on plain DuckDB.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id', partition_by='site', sort_by=['id'], grants={'select': ['x']}, persist_docs={'relation': true, 'columns': true}, cluster_by='id') }}
        select * from {{ stock() }}
      models/m.yml: |
        models:
          - {name: m, description: "It's here", columns: [{name: id, description: The key}, {name: absent, description: x}]}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: second
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 2   | 2026-03-01 00:00:00
  - name: a partition as on BigQuery, incrementally
    files:
      models/m.sql: |
        {{ config(materialized='incremental', partition_by={'field': 'seen'}) }}
        select * from {{ stock() }}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 2   | 2026-03-01 00:00:00
      1  | a    | 2   | 2026-03-01 00:00:00
  - name: and in a full refresh
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 2   | 2026-03-01
    full_refresh: true
    expect_error: true  # partitioned_by/partition_by must be a list of strings or a string
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 2   | 2026-03-01 00:00:00
      1  | a    | 2   | 2026-03-01 00:00:00
checks: []
