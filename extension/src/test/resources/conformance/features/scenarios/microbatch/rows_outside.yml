model: m
description: 'Rows outside the window: kept by the first batch, dropped by the others.'
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01') }}
        select id, seen + to_days(qty) as seen from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 5   | 2026-03-01
        3  | a    | 1   | 2026-03-02
        4  | a    | 0   | 2026-03-02
    now: '2026-03-02 10:00:00'
    expect_columns: {id: INTEGER, seen: TIMESTAMP}
    expect: |
      id | seen
      2  | 2026-03-06 00:00:00
      4  | 2026-03-02 00:00:00
  - name: with predicates
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01', incremental_predicates=['id = 4 or id = 9']) }}
        select id, seen from {{ stock() }}
    expect_columns: {id: INTEGER, seen: TIMESTAMP}
    expect: |
      id | seen
      1  | 2026-03-01 00:00:00
      2  | 2026-03-01 00:00:00
      2  | 2026-03-06 00:00:00
      3  | 2026-03-02 00:00:00
      4  | 2026-03-02 00:00:00
  - name: with a new column
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01', on_schema_change='append_new_columns') }}
        select id, seen, site from {{ stock() }}
    expect_columns: {id: INTEGER, seen: TIMESTAMP, site: VARCHAR}
    expect: |
      id | seen                | site
      1  | 2026-03-01 00:00:00 | a
      2  | 2026-03-01 00:00:00 | a
      2  | 2026-03-06 00:00:00 | NULL
      3  | 2026-03-02 00:00:00 | a
      4  | 2026-03-02 00:00:00 | a
checks: []
