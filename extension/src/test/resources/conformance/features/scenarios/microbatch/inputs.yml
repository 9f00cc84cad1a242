model: m
description: Seeds, ephemeral models and aliases as filtered inputs.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01') }}
        select s.id, s.seen, e.qty, (select count(*) from {{ ref('days') }}) as days, (select count(*) from {{ ref('days').render() }}) as all_days from {{ stock() }} as s join {{ ref('e') }} e using (id)
      models/e.sql: |
        {{ config(materialized='ephemeral') }} select id, sum(qty) over () as qty from {{ stock() }}
      seeds/days.csv: |
        day
        2026-03-01
        2026-03-02
        2026-03-02
      seeds/days.yml: |
        seeds: [{name: days, config: {event_time: day}}]
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 2   | 2026-03-02
    now: '2026-03-02 10:00:00'
    expect_columns: {id: INTEGER, seen: TIMESTAMP, qty: HUGEINT, days: BIGINT, all_days: BIGINT}
    expect: |
      id | seen                | qty | days | all_days
      1  | 2026-03-01 00:00:00 | 3   | 1    | 3
      2  | 2026-03-02 00:00:00 | 3   | 2    | 3
  - name: an ephemeral model with an event time
    files:
      models/e.sql: |
        {{ config(materialized='ephemeral', event_time='seen') }} select id, seen, sum(qty) over () + 10 as qty from {{ stock() }}
    expect_columns: {id: INTEGER, seen: TIMESTAMP, qty: HUGEINT, days: BIGINT, all_days: BIGINT}
    expect: |
      id | seen                | qty | days | all_days
      1  | 2026-03-01 00:00:00 | 13  | 1    | 3
      2  | 2026-03-02 00:00:00 | 13  | 2    | 3
  - name: columns of a filtered input
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2026-03-01') }}
        select id, seen, {{ adapter.get_columns_in_relation(stock()) | length }} as qty, {{ run_query('from ' ~ stock()) | length if execute }} as days, 0 as all_days from {{ stock() }}
    expect_columns: {id: INTEGER, seen: TIMESTAMP, qty: HUGEINT, days: BIGINT, all_days: BIGINT}
    expect: |
      id | seen                | qty | days | all_days
      1  | 2026-03-01 00:00:00 | 4   | 1    | 0
      2  | 2026-03-02 00:00:00 | 4   | 1    | 0
checks: []
