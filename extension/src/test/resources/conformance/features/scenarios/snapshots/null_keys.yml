model: m
description: NULL in a key, alone and among others, and with null-safe equals.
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
        {{ config(strategy='check', check_cols=['qty'], unique_key=['id', 'site'], invalidate_hard_deletes=true) }}
        select * from {{ stock() }}
        {% endsnapshot %}
      macros/clock.sql: |
        {% macro duckdb__snapshot_get_time() %}(select timestamp '2026-04-01' + to_days(count(*)::int) from main.runs){% endmacro %}
    replace:
      raw.stock: |
        id   | site | qty | seen
        1    | NULL | 1   | 2026-03-01
        NULL | a    | 1   | 2026-03-01
        2    | b    | 1   | 2026-03-01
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
    expect: |
      id   | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1    | NULL | 1   | 2026-03-01 00:00:00 | cca9f7cc618c9e06975031b9b9fd43f6 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | NULL
      2    | b    | 1   | 2026-03-01 00:00:00 | 0aa2da23e83f71de1408795c8a203374 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | NULL
      NULL | a    | 1   | 2026-03-01 00:00:00 | f01a38d46417badb77141ee13a940668 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | NULL
  - name: again
    replace:
      raw.stock: |
        id   | site | qty | seen
        1    | NULL | 1   | 2026-03-01
        NULL | a    | 1   | 2026-03-01
        2    | b    | 1   | 2026-03-01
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
    expect: |
      id   | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1    | NULL | 1   | 2026-03-01 00:00:00 | c8f3ea17c50a2dbd5b9f0f56f28b800c | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | NULL
      1    | NULL | 1   | 2026-03-01 00:00:00 | cca9f7cc618c9e06975031b9b9fd43f6 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00
      2    | b    | 1   | 2026-03-01 00:00:00 | 0aa2da23e83f71de1408795c8a203374 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | NULL
      NULL | a    | 1   | 2026-03-01 00:00:00 | dcd0ef6bdc48a3133f206ed3f158e64a | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | NULL
      NULL | a    | 1   | 2026-03-01 00:00:00 | f01a38d46417badb77141ee13a940668 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00
  - name: null-safe
    files:
      dbt_project.yml: |
        name: features
        profile: features
        flags: {enable_truthy_nulls_equals_macro: true}
    replace:
      raw.stock: |
        id   | site | qty | seen
        1    | NULL | 2   | 2026-03-01
        NULL | a    | 1   | 2026-03-01
        2    | b    | 1   | 2026-03-01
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
    expect: |
      id   | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1    | NULL | 1   | 2026-03-01 00:00:00 | c8f3ea17c50a2dbd5b9f0f56f28b800c | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-04-04 00:00:00
      1    | NULL | 1   | 2026-03-01 00:00:00 | cca9f7cc618c9e06975031b9b9fd43f6 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00
      1    | NULL | 2   | 2026-03-01 00:00:00 | be5576ae02b9083e87800011e76c4428 | 2026-04-04 00:00:00 | 2026-04-04 00:00:00 | NULL
      2    | b    | 1   | 2026-03-01 00:00:00 | 0aa2da23e83f71de1408795c8a203374 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | NULL
      NULL | a    | 1   | 2026-03-01 00:00:00 | 95e1957d44631258fc1ecd094ddbff6b | 2026-04-04 00:00:00 | 2026-04-04 00:00:00 | NULL
      NULL | a    | 1   | 2026-03-01 00:00:00 | dcd0ef6bdc48a3133f206ed3f158e64a | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-04-04 00:00:00
      NULL | a    | 1   | 2026-03-01 00:00:00 | f01a38d46417badb77141ee13a940668 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00
checks: []
