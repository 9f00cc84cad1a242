model: m
description: The timestamp strategy with older, equal and missing times, and an expression as key.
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
        {{ config(strategy='timestamp', unique_key="id || '-' || site", updated_at='seen') }}
        select * from {{ stock() }}
        {% endsnapshot %}
      macros/clock.sql: |
        {% macro duckdb__snapshot_get_time() %}(select timestamp '2026-04-01' + to_days(count(*)::int) from main.runs){% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-05
        2  | a    | 1   | 2026-03-05
        3  | a    | 1   | NULL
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
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | a    | 1   | 2026-03-05 00:00:00 | d41e65ccfb51ce476a4c96e92caf3347 | 2026-03-05 00:00:00 | 2026-03-05 00:00:00 | NULL
      2  | a    | 1   | 2026-03-05 00:00:00 | 4f9889e908be036119d269c96eb8d941 | 2026-03-05 00:00:00 | 2026-03-05 00:00:00 | NULL
      3  | a    | 1   | NULL                | 4e4b6161cafb1c5a4d07a32772dc8098 | NULL                | NULL                | NULL
  - name: older, equal, and a time at last
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 2   | 2026-03-04
        2  | a    | 2   | 2026-03-05
        3  | a    | 2   | 2026-03-06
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
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | a    | 1   | 2026-03-05 00:00:00 | d41e65ccfb51ce476a4c96e92caf3347 | 2026-03-05 00:00:00 | 2026-03-05 00:00:00 | NULL
      2  | a    | 1   | 2026-03-05 00:00:00 | 4f9889e908be036119d269c96eb8d941 | 2026-03-05 00:00:00 | 2026-03-05 00:00:00 | NULL
      3  | a    | 1   | NULL                | 4e4b6161cafb1c5a4d07a32772dc8098 | NULL                | NULL                | NULL
  - name: a new key twice
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 1   | 2026-03-06
        4  | a    | 2   | 2026-03-07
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
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | a    | 1   | 2026-03-05 00:00:00 | d41e65ccfb51ce476a4c96e92caf3347 | 2026-03-05 00:00:00 | 2026-03-05 00:00:00 | NULL
      2  | a    | 1   | 2026-03-05 00:00:00 | 4f9889e908be036119d269c96eb8d941 | 2026-03-05 00:00:00 | 2026-03-05 00:00:00 | NULL
      3  | a    | 1   | NULL                | 4e4b6161cafb1c5a4d07a32772dc8098 | NULL                | NULL                | NULL
      4  | a    | 1   | 2026-03-06 00:00:00 | c538a59213bfee38bcbcac1e917fb934 | 2026-03-06 00:00:00 | 2026-03-06 00:00:00 | NULL
      4  | a    | 2   | 2026-03-07 00:00:00 | 4335d0910b79887a87b5506325c28b2d | 2026-03-07 00:00:00 | 2026-03-07 00:00:00 | NULL
  - name: both are closed
    replace:
      raw.stock: |
        id | site | qty | seen
        4  | a    | 3   | 2026-03-08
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
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | a    | 1   | 2026-03-05 00:00:00 | d41e65ccfb51ce476a4c96e92caf3347 | 2026-03-05 00:00:00 | 2026-03-05 00:00:00 | NULL
      2  | a    | 1   | 2026-03-05 00:00:00 | 4f9889e908be036119d269c96eb8d941 | 2026-03-05 00:00:00 | 2026-03-05 00:00:00 | NULL
      3  | a    | 1   | NULL                | 4e4b6161cafb1c5a4d07a32772dc8098 | NULL                | NULL                | NULL
      4  | a    | 1   | 2026-03-06 00:00:00 | c538a59213bfee38bcbcac1e917fb934 | 2026-03-06 00:00:00 | 2026-03-06 00:00:00 | 2026-03-08 00:00:00
      4  | a    | 2   | 2026-03-07 00:00:00 | 4335d0910b79887a87b5506325c28b2d | 2026-03-07 00:00:00 | 2026-03-07 00:00:00 | 2026-03-08 00:00:00
      4  | a    | 3   | 2026-03-08 00:00:00 | 9063ea2706f6ffba5d7cd0a860bf475e | 2026-03-08 00:00:00 | 2026-03-08 00:00:00 | NULL
      4  | a    | 3   | 2026-03-08 00:00:00 | 9063ea2706f6ffba5d7cd0a860bf475e | 2026-03-08 00:00:00 | 2026-03-08 00:00:00 | NULL
checks: []
