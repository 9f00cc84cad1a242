model: m
description: A project that overrides ref and source, building on builtins.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id') }}
        select id, qty, '{{ ref('up') }} {{ stock() }} {{ ref('features', 'up') }}' as spelt from {{ stock() }} join {{ ref('up') }} using (id)
      models/up.sql: |
        select 1 as id, 'a' as site
      macros/own.sql: |
        {% macro ref() %}{{ return(builtins.ref(*varargs, **kwargs).include(database=false)) }}{% endmacro %}
        {% macro source(source_name, table_name) %}{{ return(builtins.source(source_name, table_name).include(database=false).quote(schema=false)) }}{% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, qty: INTEGER, spelt: VARCHAR}
    expect: |
      id | qty | spelt
      1  | 1   | """main"".""up"" raw.""stock"" ""main"".""up"""
  - name: again
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, qty: INTEGER, spelt: VARCHAR}
    expect: |
      id | qty | spelt
      1  | 2   | """main"".""up"" raw.""stock"" ""main"".""up"""
checks: []
