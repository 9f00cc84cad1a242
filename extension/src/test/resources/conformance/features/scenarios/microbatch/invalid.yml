model: m
description: Microbatch configs that dbt rejects or bends.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01') }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    now: '2026-03-01 10:00:00'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: a week
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='week', begin='2026-03-01') }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 1   | 2026-03-01
    expect_error: true  # Microbatch model 'm' must provide a 'batch_size' config that is one of ['hour', 'day', 'month', 'year'], but got: week.
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: no begin
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day') }}
        select * from {{ stock() }}
    expect_error: true  # Microbatch model 'm' must provide a 'begin' (datetime) config that indicates the earliest timestamp the microbatch model should be built fro
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: a begin that is no date
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='March') }}
        from {{ stock() }}
    expect_error: true  # Microbatch model 'm' must provide a 'begin' config of valid datetime (ISO format), but got: March.
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: lookback as text
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01', lookback='2') }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_error: true  # Microbatch model 'm' must provide the optional 'lookback' config as type int, but got: <class 'str'>).
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
  - name: a begin from modules
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin=modules.datetime.datetime(2026, 3, 1, 5)) }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      4  | a    | 1   | 2026-03-01 00:00:00
  - name: a compact begin
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='20260301') }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      5  | a    | 1   | 2026-03-01 00:00:00
  - name: a begin with an offset
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01T01:00:00+05:00') }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        6  | a    | 1   | 2026-03-01
        7  | a    | 1   | 2026-02-28
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      6  | a    | 1   | 2026-03-01 00:00:00
  - name: as a table
    files:
      models/m.sql: |
        {{ config(materialized='table', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01') }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        8  | a    | 1   | 2026-03-01
        9  | a    | 1   | 2026-03-09
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      8  | a    | 1   | 2026-03-01 00:00:00
      9  | a    | 1   | 2026-03-09 00:00:00
checks: []
