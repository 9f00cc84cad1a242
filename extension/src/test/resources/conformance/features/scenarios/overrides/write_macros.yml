model: m
description: Overrides of the macros that a strategy is made of.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', unique_key='id') }}
        select * from {{ stock() }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | a    | 2   | 2026-03-01 00:00:00
  - name: delete+insert keeps the old rows
    files:
      macros/own.sql: |
        {% macro duckdb__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
        insert into {{ target }} from {{ source }} where {{ unique_key }} not in (select {{ unique_key }} from {{ target }})
        {% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 5   | 2026-03-01
        3  | a    | 5   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | a    | 2   | 2026-03-01 00:00:00
      3  | a    | 5   | 2026-03-01 00:00:00
  - name: the default strategy appends
    files:
      macros/own.sql: |
        {% macro get_incremental_default_sql(arg_dict) %}{{ return(get_incremental_append_sql(arg_dict)) }}{% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 6   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      1  | a    | 6   | 2026-03-01 00:00:00
      2  | a    | 2   | 2026-03-01 00:00:00
      3  | a    | 5   | 2026-03-01 00:00:00
  - name: append goes through get_insert_into_sql
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='append') }}
        select * from {{ stock() }}
      macros/own.sql: |
        {% macro get_insert_into_sql(target_relation, temp_relation, dest_columns) %}insert into {{ target_relation }} (id) select -id from {{ temp_relation }}{% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        7  | a    | 7   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty  | seen
      -7 | NULL | NULL | NULL
      1  | a    | 1    | 2026-03-01 00:00:00
      1  | a    | 6    | 2026-03-01 00:00:00
      2  | a    | 2    | 2026-03-01 00:00:00
      3  | a    | 5    | 2026-03-01 00:00:00
  - name: merge ignores get_merge_sql
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='id') }}
        select * from {{ stock() }}
      macros/own.sql: |
        {% macro get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) %}select 1{% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | b    | 8   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty  | seen
      -7 | NULL | NULL | NULL
      1  | a    | 1    | 2026-03-01 00:00:00
      1  | a    | 6    | 2026-03-01 00:00:00
      2  | b    | 8    | 2026-03-01 00:00:00
      3  | a    | 5    | 2026-03-01 00:00:00
  - name: create_table_as adds a column
    files:
      macros/own.sql: |
        {% macro duckdb__create_table_as(temporary, relation, compiled_code, language='sql', partitioned_by=none, sorted_by=none) %}
        create {{ 'temp' if temporary }} table {{ relation }} as select *, '{{ language }} {{ temporary }} {{ relation.identifier[:10] }}' as made from ({{ compiled_code }})
        {% endmacro %}
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, made: VARCHAR}
    expect: |
      id | site | qty | seen                | made
      2  | b    | 8   | 2026-03-01 00:00:00 | sql False m__dbt_tmp
  - name: and serves the increment
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | b    | 9   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP, made: VARCHAR}
    expect: |
      id | site | qty | seen                | made
      2  | b    | 8   | 2026-03-01 00:00:00 | sql False m__dbt_tmp
      3  | b    | 9   | 2026-03-01 00:00:00 | sql True m__dbt_tmp
checks: []
