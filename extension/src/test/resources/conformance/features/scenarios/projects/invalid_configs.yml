model: m
description: Configs that dbt rejects, and odd ones that it takes.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: an unknown on_schema_change
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id', on_schema_change='sync') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 2   | 2026-03-01 00:00:00
  - name: full_refresh as text
    files:
      models/m.sql: |
        {{ config(materialized='incremental', full_refresh='false') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 3   | 2026-03-01
    expect_error: true  # at path ['full_refresh']: 'false' is not valid under any of the given schemas
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 2   | 2026-03-01 00:00:00
  - name: enabled as text
    files:
      models/m.sql: |
        {{ config(materialized='incremental', enabled='true') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 4   | 2026-03-01
    expect_error: true  # at path ['enabled']: 'true' is not of type 'boolean'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 2   | 2026-03-01 00:00:00
  - name: a number as key
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key=1) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 5   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      4  | a    | 5   | 2026-03-01 00:00:00
  - name: a key of None
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key=none) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 6   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 6   | 2026-03-01 00:00:00
      4  | a    | 5   | 2026-03-01 00:00:00
  - name: an empty key
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 7   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 6   | 2026-03-01 00:00:00
      1  | a    | 7   | 2026-03-01 00:00:00
      4  | a    | 5   | 2026-03-01 00:00:00
  - name: a tuple as key
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key=('id', 'site')) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 8   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 8   | 2026-03-01 00:00:00
      4  | a    | 5   | 2026-03-01 00:00:00
  - name: a strategy in capitals
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id', incremental_strategy='MERGE') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 9   | 2026-03-01
    expect_error: true  # dbt could not find an incremental strategy macro with the name "get_incremental_MERGE_sql" in features
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 8   | 2026-03-01 00:00:00
      4  | a    | 5   | 2026-03-01 00:00:00
  - name: both spellings of a hook
    files:
      models/m.sql: |
        {{ config({'materialized': 'incremental', 'post_hook': 'select 1', 'post-hook': 'select 2'}) }} from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 1   | 2026-03-01
    expect_error: true  # Invalid config, has conflicting keys "post_hook" and "post-hook"
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 8   | 2026-03-01 00:00:00
      4  | a    | 5   | 2026-03-01 00:00:00
  - name: a cycle
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        from {{ ref('m') }}
    expect_error: true  # Found a cycle: model.features.m
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 8   | 2026-03-01 00:00:00
      4  | a    | 5   | 2026-03-01 00:00:00
  - name: a number as tag
    files:
      models/m.sql: |
        {{ config(materialized='incremental', tags=[1]) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        6  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 8   | 2026-03-01 00:00:00
      4  | a    | 5   | 2026-03-01 00:00:00
      6  | a    | 1   | 2026-03-01 00:00:00
  - name: delete_insert
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id', incremental_strategy='delete_insert') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 10  | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 10  | 2026-03-01 00:00:00
      4  | a    | 5   | 2026-03-01 00:00:00
      6  | a    | 1   | 2026-03-01 00:00:00
checks: []
