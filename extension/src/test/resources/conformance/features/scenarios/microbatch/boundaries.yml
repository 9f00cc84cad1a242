model: m
description: A clock on a boundary, lookback 0, and a begin that is still to come.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: before begin
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-03', lookback=0) }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 1   | 2026-03-02
        3  | a    | 1   | 2026-03-03
        4  | a    | 1   | 2026-03-04
    now: '2026-03-01 10:00:00'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
  - name: at midnight
    now: '2026-03-03 00:00:00'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      3  | a    | 1   | 2026-03-03 00:00:00
  - name: a second later
    now: '2026-03-03 00:00:01'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      3  | a    | 1   | 2026-03-03 00:00:00
  - name: a lookback before begin
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-03', lookback=3) }}
        from {{ stock() }}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | a    | 1   | 2026-03-02 00:00:00
      3  | a    | 1   | 2026-03-03 00:00:00
  - name: a negative lookback
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-03', lookback=-1) }}
        from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 1   | 2026-03-03
        6  | a    | 1   | 2026-03-04
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | a    | 1   | 2026-03-02 00:00:00
      3  | a    | 1   | 2026-03-03 00:00:00
checks: []
