model: m
description: Merge options that dbt or DuckDB rejects.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: both lists
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_update_columns=['qty'], merge_exclude_columns=['site']) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 2   | 2026-03-01
    expect_error: true  # Model cannot specify merge_update_columns and merge_exclude_columns. Please update model to use only one config
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: a list as text
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_update_columns='qty') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 3   | 2026-03-01
    expect_error: true  # MERGE configuration errors:
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: a list of None
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_update_columns=none) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 4   | 2026-03-01
    expect_error: true  # object of type 'NoneType' has no len()
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: empty lists
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_update_columns=[], merge_exclude_columns=[]) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 5   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | b    | 5   | 2026-03-01 00:00:00
  - name: empty clauses
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_clauses={}) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 6   | 2026-03-01
    expect_error: true  # MERGE configuration errors:
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | b    | 5   | 2026-03-01 00:00:00
  - name: clauses beside an option
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_clauses={'when_matched': [{'action': 'delete'}]}, merge_update_condition='true') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 7   | 2026-03-01
    expect_error: true  # MERGE configuration errors:
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | b    | 5   | 2026-03-01 00:00:00
  - name: an update without a mode
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_clauses={'when_matched': [{'action': 'update'}]}) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 8   | 2026-03-01
    expect_error: true  # Parser Error: syntax error at or near "WHEN"
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | b    | 5   | 2026-03-01 00:00:00
  - name: a predicate as text
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', incremental_predicates='DBT_INTERNAL_DEST.id = 1') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 9   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | b    | 9   | 2026-03-01 00:00:00
  - name: a predicate that is a mapping
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', incremental_predicates={'a': 1}) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 10  | 2026-03-01
    expect_error: true  # incremental_predicates must be a list of strings or a string
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | b    | 9   | 2026-03-01 00:00:00
  - name: Jinja in a predicate
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', incremental_predicates=['{{ 1 }} = 1']) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 11  | 2026-03-01
    expect_error: true  # Parser Error: syntax error at or near "{"
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | b    | 9   | 2026-03-01 00:00:00
  - name: an empty condition
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_update_condition='') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 12  | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | b    | 12  | 2026-03-01 00:00:00
  - name: a number as expression
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_update_set_expressions={'qty': 0, 'site': true}) }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 13  | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | true | 0   | 2026-03-01 00:00:00
checks: []
