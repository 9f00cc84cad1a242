model: m
description: check_cols all, as columns come and go.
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
        {{ config(strategy='check', check_cols='all', unique_key='id') }}
        select id, qty from {{ stock() }}
        {% endsnapshot %}
      macros/clock.sql: |
        {% macro duckdb__snapshot_get_time() %}(select timestamp '2026-04-01' + to_days(count(*)::int) from main.runs){% endmacro %}
    replace:
      raw.stock: |
        id | site | qty  | seen
        1  | a    | 1    | 2026-03-01
        2  | a    | NULL | 2026-03-01
    sql: create table main.runs as select 1
    expect_columns:
      id: INTEGER
      qty: INTEGER
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
    expect: |
      id | qty  | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | 1    | 3bc7298cb509de57d8a504bdddaa08f7 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | NULL
      2  | NULL | 400cbd0d092ebe8b9d7f78d709477297 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | NULL
  - name: NULL is a change
    replace:
      raw.stock: |
        id | site | qty  | seen
        1  | a    | NULL | 2026-03-01
        2  | a    | NULL | 2026-03-01
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      qty: INTEGER
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
    expect: |
      id | qty  | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | 1    | 3bc7298cb509de57d8a504bdddaa08f7 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00
      1  | NULL | 6356270ae4e380d41f3f1773b6d0b4fd | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | NULL
      2  | NULL | 400cbd0d092ebe8b9d7f78d709477297 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | NULL
  - name: a new column changes every row
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='check', check_cols='all', unique_key='id') }}
        select id, qty, site from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty  | seen
        1  | a    | 1    | 2026-03-01
        2  | a    | NULL | 2026-03-01
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      qty: INTEGER
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      site: VARCHAR
    expect: |
      id | qty  | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to        | site
      1  | 1    | 3bc7298cb509de57d8a504bdddaa08f7 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | NULL
      1  | 1    | ed976146dcb3ecdeff5bf36a39897709 | 2026-04-04 00:00:00 | 2026-04-04 00:00:00 | NULL                | a
      1  | NULL | 6356270ae4e380d41f3f1773b6d0b4fd | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-04-04 00:00:00 | NULL
      2  | NULL | 178b09dd5fa24e2d4334b63ae7100781 | 2026-04-04 00:00:00 | 2026-04-04 00:00:00 | NULL                | a
      2  | NULL | 400cbd0d092ebe8b9d7f78d709477297 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-04 00:00:00 | NULL
  - name: a dropped one does not
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='check', check_cols='all', unique_key='id') }}
        select id, site from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty  | seen
        1  | a    | 1    | 2026-03-01
        2  | b    | NULL | 2026-03-01
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      qty: INTEGER
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      site: VARCHAR
    expect: |
      id | qty  | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to        | site
      1  | 1    | 3bc7298cb509de57d8a504bdddaa08f7 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | NULL
      1  | 1    | ed976146dcb3ecdeff5bf36a39897709 | 2026-04-04 00:00:00 | 2026-04-04 00:00:00 | NULL                | a
      1  | NULL | 6356270ae4e380d41f3f1773b6d0b4fd | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-04-04 00:00:00 | NULL
      2  | NULL | 178b09dd5fa24e2d4334b63ae7100781 | 2026-04-04 00:00:00 | 2026-04-04 00:00:00 | 2026-04-05 00:00:00 | a
      2  | NULL | 1f6c7161deebac8f7cdbd9e5ab6fe949 | 2026-04-05 00:00:00 | 2026-04-05 00:00:00 | NULL                | b
      2  | NULL | 400cbd0d092ebe8b9d7f78d709477297 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-04 00:00:00 | NULL
  - name: a wider type
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='check', check_cols='all', unique_key='id') }}
        select id, site, 2.6 as qty from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    sql: insert into main.runs values (1)
    expect_columns:
      id: INTEGER
      qty: INTEGER
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      site: VARCHAR
    expect: |
      id | qty  | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to        | site
      1  | 1    | 3bc7298cb509de57d8a504bdddaa08f7 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | NULL
      1  | 1    | ed976146dcb3ecdeff5bf36a39897709 | 2026-04-04 00:00:00 | 2026-04-04 00:00:00 | 2026-04-06 00:00:00 | a
      1  | 3    | 91b0ac414ea6b61e7941730f4270cdd8 | 2026-04-06 00:00:00 | 2026-04-06 00:00:00 | NULL                | a
      1  | NULL | 6356270ae4e380d41f3f1773b6d0b4fd | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-04-04 00:00:00 | NULL
      2  | NULL | 178b09dd5fa24e2d4334b63ae7100781 | 2026-04-04 00:00:00 | 2026-04-04 00:00:00 | 2026-04-05 00:00:00 | a
      2  | NULL | 1f6c7161deebac8f7cdbd9e5ab6fe949 | 2026-04-05 00:00:00 | 2026-04-05 00:00:00 | NULL                | b
      2  | NULL | 400cbd0d092ebe8b9d7f78d709477297 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-04 00:00:00 | NULL
checks: []
