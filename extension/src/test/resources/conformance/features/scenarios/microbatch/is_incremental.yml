model: m
description: What is_incremental() says in each batch, in the query and in hooks.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01', post_hook="update {{ this }} set site = site || ' {{ is_incremental() }} {{ model.batch.id }}'") }}
        select *, {{ is_incremental() }} as inc, {{ should_full_refresh() }} as refresh from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 1   | 2026-03-02
        3  | a    | 1   | 2026-03-03
    now: '2026-03-03 10:00:00'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, inc: BOOLEAN, refresh: BOOLEAN}
    expect: |
      id | site            | qty | seen                | inc   | refresh
      1  | a True 20260303 | 1   | 2026-03-01 00:00:00 | false | false
      2  | a True 20260303 | 1   | 2026-03-02 00:00:00 | true  | false
      3  | a True 20260303 | 1   | 2026-03-03 00:00:00 | true  | false
  - name: second
    now: '2026-03-03 11:00:00'
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, inc: BOOLEAN, refresh: BOOLEAN}
    expect: |
      id | site                          | qty | seen                | inc   | refresh
      1  | a True 20260303 True 20260303 | 1   | 2026-03-01 00:00:00 | false | false
      2  | a True 20260303               | 1   | 2026-03-02 00:00:00 | true  | false
      3  | a True 20260303               | 1   | 2026-03-03 00:00:00 | true  | false
  - name: full refresh
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, inc: BOOLEAN, refresh: BOOLEAN}
    expect: |
      id | site            | qty | seen                | inc   | refresh
      1  | a True 20260303 | 1   | 2026-03-01 00:00:00 | false | true
      2  | a True 20260303 | 1   | 2026-03-02 00:00:00 | false | true
      3  | a True 20260303 | 1   | 2026-03-03 00:00:00 | false | true
checks: []
