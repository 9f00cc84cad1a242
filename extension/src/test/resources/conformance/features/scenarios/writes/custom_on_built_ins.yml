model: m
description: Custom strategies that build on dbt's macros.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', incremental_strategy='mine', unique_key='id') }}
        select * from {{ stock() }}
      macros/own.sql: |
        {% macro get_incremental_mine_sql(a) %}
          {% set t, s, key, columns = a.target_relation, a.temp_relation, a.unique_key, a.dest_columns %}
          {% if var('way') == 1 %}{{ get_merge_sql(t, s, key, columns[:3], ['DBT_INTERNAL_DEST.qty < 5']) }}
          {% elif var('way') == 2 %}{{ default__get_merge_sql(t, s, key, columns[:2]) }}
          {% elif var('way') == 3 %}{{ default__get_delete_insert_merge_sql(t, s, [key, 'site'], columns, none) }}
          {% elif var('way') == 4 %}{% do a.update({'unique_key': 'site'}) %}{{ dbt.get_incremental_merge_sql(a) }}
          {% elif var('way') == 5 %}{{ get_insert_overwrite_merge_sql(t, s, columns, ['DBT_INTERNAL_DEST.site = \'a\''], false) }}
          {% elif var('way') == 6 %}{% do run_query('delete from ' ~ t) %}{{ get_insert_into_sql(t, s, columns | rejectattr('name', 'eq', 'qty') | list) }}
          {% elif var('way') == 7 %}{{ adapter.dispatch('get_incremental_append_sql', 'dbt')(a) }}; update {{ t }} set site = '{{ t.type }} {{ s.schema }} {{ a.incremental_predicates }}'
          {% endif %}
        {% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | b    | 9   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | b    | 9   | 2026-03-01 00:00:00
  - name: merge
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 2   | 2026-03-02
        2  | b    | 2   | 2026-03-02
    vars: {way: 1}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 2   | 2026-03-02 00:00:00
      2  | b    | 2   | 2026-03-02 00:00:00
      2  | b    | 9   | 2026-03-01 00:00:00
  - name: the base adapter's merge
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | c    | 3   | 2026-03-03
        4  | c    | 3   | 2026-03-03
    vars: {way: 2}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty  | seen
      1  | c    | 2    | 2026-03-02 00:00:00
      2  | b    | 2    | 2026-03-02 00:00:00
      2  | b    | 9    | 2026-03-01 00:00:00
      4  | c    | NULL | NULL
  - name: the base adapter's delete+insert
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | c    | 4   | 2026-03-04
        4  | a    | 4   | 2026-03-04
    vars: {way: 3}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty  | seen
      1  | c    | 4    | 2026-03-04 00:00:00
      2  | b    | 2    | 2026-03-02 00:00:00
      2  | b    | 9    | 2026-03-01 00:00:00
      4  | a    | 4    | 2026-03-04 00:00:00
      4  | c    | NULL | NULL
  - name: with another key
    replace:
      raw.stock: |
        id | site | qty | seen
        5  | a    | 5   | 2026-03-05
    vars: {way: 4}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty  | seen
      1  | c    | 4    | 2026-03-04 00:00:00
      2  | b    | 2    | 2026-03-02 00:00:00
      2  | b    | 9    | 2026-03-01 00:00:00
      4  | c    | NULL | NULL
      5  | a    | 5    | 2026-03-05 00:00:00
  - name: insert_overwrite
    replace:
      raw.stock: |
        id | site | qty | seen
        6  | d    | 6   | 2026-03-06
    vars: {way: 5}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty  | seen
      1  | c    | 4    | 2026-03-04 00:00:00
      2  | b    | 2    | 2026-03-02 00:00:00
      2  | b    | 9    | 2026-03-01 00:00:00
      4  | c    | NULL | NULL
      6  | d    | 6    | 2026-03-06 00:00:00
  - name: its own statements
    replace:
      raw.stock: |
        id | site | qty | seen
        7  | e    | 7   | 2026-03-07
    vars: {way: 6}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty  | seen
      7  | e    | NULL | 2026-03-07 00:00:00
  - name: dispatched
    replace:
      raw.stock: |
        id | site | qty | seen
        8  | f    | 8   | 2026-03-08
    vars: {way: 7}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site            | qty  | seen
      7  | table None None | NULL | 2026-03-07 00:00:00
      8  | table None None | 8    | 2026-03-08 00:00:00
  - name: nothing
    replace:
      raw.stock: |
        id | site | qty | seen
        9  | g    | 9   | 2026-03-09
    vars: {way: 8}
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site            | qty  | seen
      7  | table None None | NULL | 2026-03-07 00:00:00
      8  | table None None | 8    | 2026-03-08 00:00:00
checks: []
