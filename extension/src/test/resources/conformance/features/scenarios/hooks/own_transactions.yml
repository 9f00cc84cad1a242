model: m
description: Hooks that begin, commit and roll back by themselves.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
  - name: commit in a post-hook
    files:
      models/m.sql: |
        {{ config(materialized='incremental', post_hook='commit') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 1   | 2026-03-01
    expect_error: true  # TransactionContext Error: cannot commit - no transaction is active
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      2  | a    | 1
  - name: commit and begin
    files:
      models/m.sql: |
        {{ config(materialized='incremental', post_hook=['commit', 'begin', "select error('x')"]) }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_error: true  # Invalid Input Error: x
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      2  | a    | 1
      3  | a    | 1
  - name: rollback and begin
    files:
      models/m.sql: |
        {{ config(materialized='incremental', post_hook='{% if is_incremental() %}rollback; begin{% endif %}') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      2  | a    | 1
      3  | a    | 1
  - name: begin inside
    files:
      models/m.sql: |
        {{ config(materialized='incremental', pre_hook='begin') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 1   | 2026-03-01
    expect_error: true  # TransactionContext Error: cannot start a transaction within a transaction
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      1  | a    | 1
      2  | a    | 1
      3  | a    | 1
  - name: a whole one outside
    files:
      models/m.sql: |
        {{ config(materialized='incremental', post_hook=after_commit('begin; delete from {{ this }} where id = 1; commit')) }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        6  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      2  | a    | 1
      3  | a    | 1
      6  | a    | 1
  - name: begun and left
    files:
      models/m.sql: |
        {{ config(materialized='incremental', post_hook=after_commit('begin; delete from {{ this }}')) }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        7  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      2  | a    | 1
      3  | a    | 1
      6  | a    | 1
      7  | a    | 1
  - name: introspection begins one that is never committed
    files:
      models/m.sql: |
        {{ config(materialized='incremental', post_hook=after_commit('delete from {{ this }} where {{ adapter.get_columns_in_relation(this) | length }} > 0')) }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        8  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      2  | a    | 1
      3  | a    | 1
      6  | a    | 1
      7  | a    | 1
      8  | a    | 1
  - name: commit in a pre-hook
    files:
      models/m.sql: |
        {{ config(materialized='incremental', pre_hook='commit') }}
        select id, site, qty from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        9  | a    | 1   | 2026-03-01
    expect_error: true  # TransactionContext Error: cannot commit - no transaction is active
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER}
    expect: |
      id | site | qty
      2  | a    | 1
      3  | a    | 1
      6  | a    | 1
      7  | a    | 1
      8  | a    | 1
      9  | a    | 1
checks: []
