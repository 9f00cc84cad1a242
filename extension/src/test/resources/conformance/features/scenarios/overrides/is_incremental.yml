model: m
description: Overrides of is_incremental and should_full_refresh.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select id, {{ is_incremental() }} as inc, {{ dbt.is_incremental() }} as built_in from {{ stock() }}
      macros/own.sql: |
        {% macro is_incremental() %}{{ return(dbt.is_incremental() and not var('all', false)) }}{% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, inc: BOOLEAN, built_in: BOOLEAN}
    expect: |
      id | inc   | built_in
      1  | false | false
  - name: second
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, inc: BOOLEAN, built_in: BOOLEAN}
    expect: |
      id | inc   | built_in
      1  | false | false
      2  | true  | true
  - name: by var
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-01
    vars: {all: true}
    expect_columns: {id: INTEGER, inc: BOOLEAN, built_in: BOOLEAN}
    expect: |
      id | inc   | built_in
      1  | false | false
      2  | true  | true
      3  | false | true
  - name: never a full refresh
    files:
      macros/own.sql: |
        {% macro should_full_refresh() %}{{ return(false) }}{% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, inc: BOOLEAN, built_in: BOOLEAN}
    expect: |
      id | inc   | built_in
      1  | false | false
      2  | true  | true
      3  | false | true
      4  | true  | true
  - name: always one
    files:
      macros/own.sql: |
        {% macro should_full_refresh() %}{{ return(true) }}{% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 1   | 2026-03-01
    expect_columns: {id: INTEGER, inc: BOOLEAN, built_in: BOOLEAN}
    expect: |
      id | inc   | built_in
      5  | false | false
checks: []
