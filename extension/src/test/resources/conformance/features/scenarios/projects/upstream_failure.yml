model: m
description: A failed ancestor stops its children, and what was built before it stays.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select id, (select count(*) from {{ ref('good') }}) as built from {{ ref('bad') }}
      models/good.sql: |
        {{ config(materialized='incremental') }}
        select * from {{ stock() }}
      models/bad.sql: |
        {{ config(materialized='table') }}
        select id from {{ stock() }} where if(qty < 0, error('negative'), true)
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, built: BIGINT}
    expect: |
      id | built
      1  | 1
  - name: one parent fails
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | -1  | 2026-03-01
    expect_error: true  # Invalid Input Error: negative
    expect_columns: {id: INTEGER, built: BIGINT}
    expect: |
      id | built
      1  | 1
  - name: mended
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, built: BIGINT}
    expect: |
      id | built
      1  | 1
      3  | 3
checks: []
