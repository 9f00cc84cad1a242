model: m
description: 'Where sql_header runs: once for each statement that dbt builds with it.'
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id', sql_header="insert into main.log values ('h');") }}
        select id, (select count(*) from main.log) as headers from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    sql: create table main.log (what varchar)
    expect_columns: {id: INTEGER, headers: BIGINT}
    expect: |
      id | headers
      1  | 1
  - name: delete+insert
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, headers: BIGINT}
    expect: |
      id | headers
      1  | 1
      2  | 2
  - name: merge, set by a block
    files:
      models/m.sql: |
        {% call set_sql_header(config) %}insert into main.log values ('{{ this.name }}'); create or replace temp macro n() as (select count(*) from main.log);{% endcall %}
        {{ config(materialized='incremental', unique_key='id', incremental_strategy='merge') }}
        select id, n() as headers from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, headers: BIGINT}
    expect: |
      id | headers
      1  | 1
      2  | 2
      3  | 3
  - name: again
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, headers: BIGINT}
    expect: |
      id | headers
      1  | 1
      2  | 2
      3  | 3
      4  | 5
  - name: without its semicolon
    files:
      models/m.sql: |
        {{ config(materialized='incremental', sql_header='select 1') }}
        select id, 0 as headers from {{ stock() }}
    expect_error: true  # Parser Error: syntax error at or near "create"
    expect_columns: {id: INTEGER, headers: BIGINT}
    expect: |
      id | headers
      1  | 1
      2  | 2
      3  | 3
      4  | 5
  - name: from the project, with Jinja
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select id, getvariable('v') as headers from {{ stock() }}
      dbt_project.yml: |
        name: features
        profile: features
        models: {+sql_header: "set variable v = {{ 40 + 2 }};"}
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, headers: BIGINT}
    expect: |
      id | headers
      1  | 1
      2  | 2
      3  | 3
      4  | 5
      5  | 42
checks: []
