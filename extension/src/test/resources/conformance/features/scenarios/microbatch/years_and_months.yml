model: m
description: Years and months, with windows that start and end inside them.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: years
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='year', begin='2024-06-15 12:00:00') }}
        select *, '{{ model.batch.id if model.batch }} {{ model.batch.event_time_end if model.batch }}' as batch from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2024-01-01
        2  | a    | 1   | 2023-12-31 23:59:59
        3  | a    | 1   | 2026-12-31
        4  | a    | 1   | NULL
    now: '2026-03-01 10:00:00'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, batch: VARCHAR}
    expect: |
      id | site | qty | seen                | batch
      1  | a    | 1   | 2024-01-01 00:00:00 | 2024 2025-01-01 00:00:00+00:00
      3  | a    | 1   | 2026-12-31 00:00:00 | 2026 2027-01-01 00:00:00+00:00
  - name: months in a window
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='month', begin='2024-06-15') }}
        select *, '{{ model.batch.id if model.batch }}' as batch from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 1   | 2024-01-05
        6  | a    | 1   | 2024-02-29
        7  | a    | 1   | 2024-03-01
    event_time_start: '2024-01-20'
    event_time_end: '2024-02-02'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, batch: VARCHAR}
    expect: |
      id | site | qty | seen                | batch
      3  | a    | 1   | 2026-12-31 00:00:00 | 2026 2027-01-01 00:00:00+00:00
      5  | a    | 1   | 2024-01-05 00:00:00 | 202401
      6  | a    | 1   | 2024-02-29 00:00:00 | 202402
  - name: a full refresh of a window
    full_refresh: true
    event_time_start: '2024-02-01'
    event_time_end: '2024-03-01'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, batch: VARCHAR}
    expect: |
      id | site | qty | seen                | batch
      6  | a    | 1   | 2024-02-29 00:00:00 | 202402
checks: []
