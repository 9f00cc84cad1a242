model: m
description: Ephemeral models, nested, shared and under odd queries.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: a diamond
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id') }}
        -- first a comment
        /* with */ WITH own as (from {{ ref('left') }}) select own.id, own.qty, r.flags from own join {{ ref('right') }} as r using (id)
      models/base.sql: |
        {{ config(materialized='ephemeral', alias='renamed') }} select * from {{ stock() }} -- end
      models/left.sql: |
        {{ config(materialized='ephemeral', post_hook='select error(1)') }} with x as (from {{ ref('base') }}) select * from x
      models/right.sql: |
        {{ config(materialized='ephemeral') }} select id, '{{ is_incremental() }} {{ this.identifier }} {{ ref('base') }} {{ ref('base').is_cte }}' as flags from {{ ref('base') }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, qty: INTEGER, flags: VARCHAR}
    expect: |
      id | qty | flags
      1  | 1   | False right __dbt__cte__renamed True
  - name: incrementally
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, qty: INTEGER, flags: VARCHAR}
    expect: |
      id | qty | flags
      1  | 1   | False right __dbt__cte__renamed True
      2  | 2   | False right __dbt__cte__renamed True
  - name: recursive
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        with recursive n(i) as (select 1 union all select i + 1 from n where i < 2) select i + 10 as id, qty, 'r' as flags from n, {{ ref('base') }}
    expect_columns: {id: INTEGER, qty: INTEGER, flags: VARCHAR}
    expect: |
      id | qty | flags
      1  | 1   | False right __dbt__cte__renamed True
      2  | 2   | False right __dbt__cte__renamed True
      11 | 2   | r
      12 | 2   | r
  - name: in parentheses
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        (select 20 as id, qty, 'p' as flags from {{ ref('base') }}) union all (select 21, 0, 'p')
    expect_columns: {id: INTEGER, qty: INTEGER, flags: VARCHAR}
    expect: |
      id | qty | flags
      1  | 1   | False right __dbt__cte__renamed True
      2  | 2   | False right __dbt__cte__renamed True
      11 | 2   | r
      12 | 2   | r
      20 | 2   | p
      21 | 0   | p
  - name: its columns
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select 30 as id, {{ adapter.get_columns_in_relation(ref('base')) | length }} as qty, 'c' as flags
    expect_columns: {id: INTEGER, qty: INTEGER, flags: VARCHAR}
    expect: |
      id | qty | flags
      1  | 1   | False right __dbt__cte__renamed True
      2  | 2   | False right __dbt__cte__renamed True
      11 | 2   | r
      12 | 2   | r
      20 | 2   | p
      21 | 0   | p
      30 | 0   | c
  - name: in a hook
    files:
      models/m.sql: |
        {{ config(materialized='incremental', post_hook="delete from {{ this }} where id in (select id from {{ ref('base') }})") }}
        select 40 as id, 0 as qty, 'h' as flags
    expect_error: true  # Catalog Error: Table with name __dbt__cte__renamed does not exist!
    expect_columns: {id: INTEGER, qty: INTEGER, flags: VARCHAR}
    expect: |
      id | qty | flags
      1  | 1   | False right __dbt__cte__renamed True
      2  | 2   | False right __dbt__cte__renamed True
      11 | 2   | r
      12 | 2   | r
      20 | 2   | p
      21 | 0   | p
      30 | 0   | c
  - name: named at parse time only
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        {% if not execute %}{{ ref('base') }}{% endif %} select 50 as id, qty, 'n' as flags from __dbt__cte__renamed
    expect_error: true  # Catalog Error: Table with name __dbt__cte__renamed does not exist!
    expect_columns: {id: INTEGER, qty: INTEGER, flags: VARCHAR}
    expect: |
      id | qty | flags
      1  | 1   | False right __dbt__cte__renamed True
      2  | 2   | False right __dbt__cte__renamed True
      11 | 2   | r
      12 | 2   | r
      20 | 2   | p
      21 | 0   | p
      30 | 0   | c
checks: []
