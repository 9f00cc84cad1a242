model: m
description: Names in other letters, with spaces and reserved, under each strategy.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='"Order Id"') }}
        select id as "Order Id", qty as "select", site as Site from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {Order Id: INTEGER, select: INTEGER, Site: VARCHAR}
    expect: |
      Order Id | select | Site
      1        | 1      | a
  - name: delete+insert
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | b    | 2   | 2026-03-01
    expect_columns: {Order Id: INTEGER, select: INTEGER, Site: VARCHAR}
    expect: |
      Order Id | select | Site
      1        | 2      | b
  - name: merge
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key=['"order id"'], incremental_strategy='merge', merge_exclude_columns=['SELECT']) }}
        select id as "Order Id", qty as "select", site as SITE from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | c    | 3   | 2026-03-01
    expect_columns: {Order Id: INTEGER, select: INTEGER, Site: VARCHAR}
    expect: |
      Order Id | select | Site
      1        | 2      | c
  - name: other letters are a new column
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns') }}
        select id as "Order Id", qty as "select", site as site, 1 as "A b" from {{ stock() }}
    expect_error: true  # Catalog Error: Column with name site already exists!
    expect_columns: {Order Id: INTEGER, select: INTEGER, Site: VARCHAR}
    expect: |
      Order Id | select | Site
      1        | 2      | c
  - name: a name twice
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='append_new_columns') }}
        select id as "Order Id", qty, qty from {{ stock() }}
    expect_columns: {Order Id: INTEGER, select: INTEGER, Site: VARCHAR, qty: INTEGER, qty_1: INTEGER}
    expect: |
      Order Id | select | Site | qty  | qty_1
      1        | 2      | c    | NULL | NULL
      1        | NULL   | NULL | 3    | 3
  - name: a struct
    files:
      models/m.sql: |
        {{ config(materialized='incremental', on_schema_change='sync_all_columns') }}
        select id as "Order Id", {'a': qty} as s from {{ stock() }}
    expect_columns: {Order Id: INTEGER, s: STRUCT(a INTEGER)}
    expect: |
      Order Id | s
      1        | {'a': 3}
      1        | NULL
      1        | NULL
checks: []
