model: m
description: A table that a project hook refers to, and settings that hooks make.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='table', pre_hook="set variable v = 'own'") }}
        select 7 / 2 as half, getvariable('v') as v, (select list(x order by x)[1] from (values (1), (null)) t(x)) as least, (select count(*) from main.copy) as copied
      dbt_project.yml: |
        name: features
        profile: features
        on-run-start: ["create or replace table main.copy as from {{ source('raw', 'stock') }}", "set variable v = 'start'", "set session integer_division = true", "set global default_null_order = 'nulls_first'"]
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {half: DOUBLE, v: VARCHAR, least: INTEGER, copied: BIGINT}
    expect: |
      half | v   | least | copied
      3.5  | own | NULL  | 1
checks: []
