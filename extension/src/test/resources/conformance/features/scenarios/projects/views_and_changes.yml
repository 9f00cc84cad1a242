model: m
description: Views over tables that are rebuilt or change shape.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns') }}
        from {{ ref('v') }}
      models/v.sql: |
        select * from {{ ref('t') }}
      models/t.sql: |
        {{ config(materialized='table') }}
        select id from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER}
    expect: |
      id
      1
  - name: the table gains a column
    files:
      models/t.sql: |
        {{ config(materialized='table') }}
        select id, qty from {{ stock() }}
    expect_columns: {id: INTEGER, qty: INTEGER}
    expect: |
      id | qty
      1  | 1
      1  | NULL
  - name: it becomes a view
    files:
      models/t.sql: |
        select * from {{ stock() }}
    expect_columns: {id: INTEGER, qty: INTEGER, site: VARCHAR, seen: TIMESTAMP}
    expect: |
      id | qty  | site | seen
      1  | 1    | a    | 2026-03-01 00:00:00
      1  | 1    | NULL | NULL
      1  | NULL | NULL | NULL
  - name: the source gains one
    sql: alter table {{ source('raw', 'stock') }} add column extra integer default 7
    expect_columns: {id: INTEGER, qty: INTEGER, site: VARCHAR, seen: TIMESTAMP, extra: INTEGER}
    expect: |
      id | qty  | site | seen                | extra
      1  | 1    | a    | 2026-03-01 00:00:00 | 7
      1  | 1    | a    | 2026-03-01 00:00:00 | NULL
      1  | 1    | NULL | NULL                | NULL
      1  | NULL | NULL | NULL                | NULL
  - name: the view becomes a table
    files:
      models/v.sql: |
        {{ config(materialized='table') }}
        select id + 1 as id from {{ ref('t') }}
    expect_columns: {id: INTEGER, qty: INTEGER, site: VARCHAR, seen: TIMESTAMP, extra: INTEGER}
    expect: |
      id | qty  | site | seen                | extra
      1  | 1    | a    | 2026-03-01 00:00:00 | 7
      1  | 1    | a    | 2026-03-01 00:00:00 | NULL
      1  | 1    | NULL | NULL                | NULL
      1  | NULL | NULL | NULL                | NULL
      2  | NULL | NULL | NULL                | NULL
  - name: a table reads its old self
    files:
      models/v.sql: |
        {{ config(materialized='table') }}
        -- {{ ref('t') }}
        select max(id) + 1 as id from {{ this }}
    expect_columns: {id: INTEGER, qty: INTEGER, site: VARCHAR, seen: TIMESTAMP, extra: INTEGER}
    expect: |
      id | qty  | site | seen                | extra
      1  | 1    | a    | 2026-03-01 00:00:00 | 7
      1  | 1    | a    | 2026-03-01 00:00:00 | NULL
      1  | 1    | NULL | NULL                | NULL
      1  | NULL | NULL | NULL                | NULL
      2  | NULL | NULL | NULL                | NULL
      3  | NULL | NULL | NULL                | NULL
  - name: materialized_view
    files:
      models/v.sql: |
        {{ config(materialized='materialized_view') }} select 9 as id
    expect_error: true  # `get_create_materialized_view_as_sql` has not been implemented for this adapter.
    expect_columns: {id: INTEGER, qty: INTEGER, site: VARCHAR, seen: TIMESTAMP, extra: INTEGER}
    expect: |
      id | qty  | site | seen                | extra
      1  | 1    | a    | 2026-03-01 00:00:00 | 7
      1  | 1    | a    | 2026-03-01 00:00:00 | NULL
      1  | 1    | NULL | NULL                | NULL
      1  | NULL | NULL | NULL                | NULL
      2  | NULL | NULL | NULL                | NULL
      3  | NULL | NULL | NULL                | NULL
checks: []
