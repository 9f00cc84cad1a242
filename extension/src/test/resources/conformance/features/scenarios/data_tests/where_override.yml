model: m
description: An override of get_where_subquery.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: clean
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select * from {{ stock() }}
      models/m.yml: |
        models:
          - name: m
            columns:
              - {name: qty, data_tests: [{not_null: {config: {where: __first__}}}, unique]}
      macros/own.sql: |
        {% macro get_where_subquery(relation) %}{{ return('(from ' ~ relation ~ ' where ' ~ (config.get('where') or 'qty < 9').replace('__first__', 'id = 1') ~ ')') }}{% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | b    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | b    | 2   | 2026-03-01 00:00:00
  - name: dirty
    replace:
      raw.stock: |
        id   | site | qty  | seen
        1    | a    | 1    | 2026-03-01
        1    | a    | NULL | 2026-03-01
        3    | c    | -1   | 2026-03-01
        3    | NULL | NULL | 2026-03-01
        NULL | d    | 9    | 2026-03-01
        NULL | d    | 9    | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id   | site | qty  | seen
      1    | a    | 1    | 2026-03-01 00:00:00
      1    | a    | NULL | 2026-03-01 00:00:00
      3    | c    | -1   | 2026-03-01 00:00:00
      3    | NULL | NULL | 2026-03-01 00:00:00
      NULL | d    | 9    | 2026-03-01 00:00:00
      NULL | d    | 9    | 2026-03-01 00:00:00
checks: [passesDbtTests]
