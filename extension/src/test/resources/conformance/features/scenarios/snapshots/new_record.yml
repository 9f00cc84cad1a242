model: m
description: hard_deletes new_record marks the rows that went.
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
        {{ config(strategy='timestamp', unique_key='id', updated_at='seen', hard_deletes='new_record') }}
        select * from {{ stock() }}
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
      site: VARCHAR
      qty: INTEGER
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      dbt_is_deleted: VARCHAR
    expect: |
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to | dbt_is_deleted
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL         | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL         | False
  - name: one goes, one changes
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 5   | 2026-03-02
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      site: VARCHAR
      qty: INTEGER
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      dbt_is_deleted: VARCHAR
    expect: |
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to        | dbt_is_deleted
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00 | False
      1  | a    | 5   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | NULL                | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-04-03 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 81116b95cb4d962f9dd0f8ff6a57e0c5 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | NULL                | True
  - name: still gone
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 5   | 2026-03-02
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      site: VARCHAR
      qty: INTEGER
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      dbt_is_deleted: VARCHAR
    expect: |
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to        | dbt_is_deleted
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00 | False
      1  | a    | 5   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | NULL                | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-04-03 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 81116b95cb4d962f9dd0f8ff6a57e0c5 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | NULL                | True
  - name: it comes back
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 5   | 2026-03-02
        2  | a    | 2   | 2026-03-01
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      site: VARCHAR
      qty: INTEGER
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      dbt_is_deleted: VARCHAR
    expect: |
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to        | dbt_is_deleted
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00 | False
      1  | a    | 5   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | NULL                | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-04-03 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL                | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 81116b95cb4d962f9dd0f8ff6a57e0c5 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-03-01 00:00:00 | True
  - name: all go
    replace:
      raw.stock: |
        id | site | qty | seen
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      site: VARCHAR
      qty: INTEGER
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      dbt_is_deleted: VARCHAR
    expect: |
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to        | dbt_is_deleted
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00 | False
      1  | a    | 5   | 2026-03-02 00:00:00 | 011d42d6dbee8483c0ca2e2bd58d7e4a | 2026-04-06 00:00:00 | 2026-04-06 00:00:00 | NULL                | True
      1  | a    | 5   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | 2026-04-06 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-04-03 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-04-06 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | 584008d770bd3ff1d4daca9737643b99 | 2026-04-06 00:00:00 | 2026-04-06 00:00:00 | NULL                | True
      2  | a    | 2   | 2026-03-01 00:00:00 | 81116b95cb4d962f9dd0f8ff6a57e0c5 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-03-01 00:00:00 | True
checks: []
