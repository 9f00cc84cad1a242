model: m
description: updated_at as a date, with a deletion time that is a timestamp.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        from {{ ref('h') }}
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='timestamp', unique_key='id', updated_at='day', hard_deletes='new_record') }}
        select id, seen::date as day from {{ stock() }}
        {% endsnapshot %}
      macros/clock.sql: |
        {% macro duckdb__snapshot_get_time() %}(select timestamp '2026-04-01' + to_days(count(*)::int) from main.runs){% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 2   | 2026-03-01
    sql: create table main.runs as select 1
    expect_columns:
      id: INTEGER
      day: DATE
      dbt_scd_id: VARCHAR
      dbt_updated_at: DATE
      dbt_valid_from: DATE
      dbt_valid_to: DATE
      dbt_is_deleted: VARCHAR
    expect: |
      id | day        | dbt_scd_id                       | dbt_updated_at | dbt_valid_from | dbt_valid_to | dbt_is_deleted
      1  | 2026-03-01 | ad50db1e8c0a81b7e70d88e6e94fdd40 | 2026-03-01     | 2026-03-01     | NULL         | False
      2  | 2026-03-01 | 1c7e78d540a4e90f5f8f95ecbd9e4ce8 | 2026-03-01     | 2026-03-01     | NULL         | False
  - name: one goes, one changes
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 5   | 2026-03-02
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      day: DATE
      dbt_scd_id: VARCHAR
      dbt_updated_at: DATE
      dbt_valid_from: DATE
      dbt_valid_to: DATE
      dbt_is_deleted: VARCHAR
    expect: |
      id | day        | dbt_scd_id                       | dbt_updated_at | dbt_valid_from | dbt_valid_to | dbt_is_deleted
      1  | 2026-03-01 | ad50db1e8c0a81b7e70d88e6e94fdd40 | 2026-03-01     | 2026-03-01     | 2026-03-02   | False
      1  | 2026-03-02 | f3701b81b7c7c9aba42751ad05bb66c6 | 2026-03-02     | 2026-03-02     | NULL         | False
      2  | 2026-03-01 | 1c7e78d540a4e90f5f8f95ecbd9e4ce8 | 2026-03-01     | 2026-03-01     | 2026-04-03   | False
      2  | 2026-03-01 | c4da789644c3aa89380532db3b927d2d | 2026-04-03     | 2026-04-03     | NULL         | True
  - name: a column is added as one goes
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='timestamp', unique_key='id', updated_at='day', hard_deletes='new_record') }}
        select id, seen::date as day, site from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 1   | 2026-03-03
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      day: DATE
      dbt_scd_id: VARCHAR
      dbt_updated_at: DATE
      dbt_valid_from: DATE
      dbt_valid_to: DATE
      dbt_is_deleted: VARCHAR
      site: VARCHAR
    expect: |
      id | day        | dbt_scd_id                       | dbt_updated_at | dbt_valid_from | dbt_valid_to | dbt_is_deleted | site
      1  | 2026-03-01 | ad50db1e8c0a81b7e70d88e6e94fdd40 | 2026-03-01     | 2026-03-01     | 2026-03-02   | False          | NULL
      1  | 2026-03-02 | 83d3eb21736789b449300a0e9a3cfff0 | 2026-04-04     | 2026-04-04     | NULL         | True           | NULL
      1  | 2026-03-02 | f3701b81b7c7c9aba42751ad05bb66c6 | 2026-03-02     | 2026-03-02     | 2026-04-04   | False          | NULL
      2  | 2026-03-01 | 1c7e78d540a4e90f5f8f95ecbd9e4ce8 | 2026-03-01     | 2026-03-01     | 2026-04-03   | False          | NULL
      2  | 2026-03-01 | c4da789644c3aa89380532db3b927d2d | 2026-04-03     | 2026-04-03     | NULL         | True           | NULL
      3  | 2026-03-03 | e93834246b7afabd4cb00ba4bf933e87 | 2026-03-03     | 2026-03-03     | NULL         | False          | a
checks: []
