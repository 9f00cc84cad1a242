model: m
description: An override of get_columns_in_relation hides a column from the adapter and from the strategy.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id') }}
        select *, {{ adapter.get_columns_in_relation(stock()) | length }} as width from {{ stock() }}
      macros/own.sql: |
        {% macro duckdb__get_columns_in_relation(relation) %}
          {% set columns = [] %}
          {% for row in run_query('describe ' ~ relation) if row[0] != 'site' %}{% do columns.append(api.Column(row[0], row[1])) %}{% endfor %}
          {{ return(columns) }}
        {% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, width: INTEGER}
    expect: |
      id | site | qty | seen                | width
      1  | a    | 1   | 2026-03-01 00:00:00 | 3
  - name: second
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | b    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, width: INTEGER}
    expect: |
      id | site | qty | seen                | width
      1  | a    | 1   | 2026-03-01 00:00:00 | 3
      2  | NULL | 2   | 2026-03-01 00:00:00 | 3
checks: []
