model: m
description: The first batch has the pre-hooks, the last the post-hooks, also when another fails.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01', lookback=2, pre_hook="insert into main.log values ('pre')", post_hook="insert into main.log values ('post')") }}
        select id, seen, (select string_agg(what, ',' order by rowid) as log from main.log) as log from {{ stock() }} where if(qty < 0, error('negative'), true)
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 1   | 2026-03-02
        3  | a    | 1   | 2026-03-03
    now: '2026-03-03 10:00:00'
    sql: create table main.log (what varchar)
    expect_columns: {id: INTEGER, seen: TIMESTAMP, log: VARCHAR}
    expect: |
      id | seen                | log
      1  | 2026-03-01 00:00:00 | pre
      2  | 2026-03-02 00:00:00 | pre
      3  | 2026-03-03 00:00:00 | pre
  - name: the middle fails
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-01
        5  | a    | -1  | 2026-03-02
        6  | a    | 1   | 2026-03-03
    expect_error: true  # [ERROR]: Unhandled error while executing
    expect_columns: {id: INTEGER, seen: TIMESTAMP, log: VARCHAR}
    expect: |
      id | seen                | log
      2  | 2026-03-02 00:00:00 | pre
      4  | 2026-03-01 00:00:00 | pre,post,pre
      6  | 2026-03-03 00:00:00 | pre,post,pre
  - name: the first fails
    replace:
      raw.stock: |
        id | site | qty | seen
        7  | a    | -1  | 2026-03-01
        8  | a    | 1   | 2026-03-02
    expect_error: true  # [ERROR]: Unhandled error while executing
    expect_columns: {id: INTEGER, seen: TIMESTAMP, log: VARCHAR}
    expect: |
      id | seen                | log
      2  | 2026-03-02 00:00:00 | pre
      4  | 2026-03-01 00:00:00 | pre,post,pre
      6  | 2026-03-03 00:00:00 | pre,post,pre
  - name: the last fails
    replace:
      raw.stock: |
        id | site | qty | seen
        9  | a    | 1   | 2026-03-01
        10 | a    | -1  | 2026-03-03
    expect_error: true  # [ERROR]: Unhandled error while executing
    expect_columns: {id: INTEGER, seen: TIMESTAMP, log: VARCHAR}
    expect: |
      id | seen                | log
      6  | 2026-03-03 00:00:00 | pre,post,pre
      9  | 2026-03-01 00:00:00 | pre,post,pre,post,pre
  - name: a full refresh fails half way
    replace:
      raw.stock: |
        id | site | qty | seen
        11 | a    | 1   | 2026-03-01
        12 | a    | -1  | 2026-03-02
        13 | a    | 1   | 2026-03-03
    full_refresh: true
    expect_error: true  # [ERROR]: Unhandled error while executing
    expect_columns: {id: INTEGER, seen: TIMESTAMP, log: VARCHAR}
    expect: |
      id | seen                | log
      11 | 2026-03-01 00:00:00 | pre,post,pre,post,pre,pre
      13 | 2026-03-03 00:00:00 | pre,post,pre,post,pre,pre
checks: []
