model: m
description: new_record with dbt_valid_to_current, a composite key and renamed columns.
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
        {{ config(strategy='check', check_cols=['qty'], unique_key=['id', 'site'], hard_deletes='new_record', dbt_valid_to_current="date '9999-12-31'", snapshot_meta_column_names={'dbt_valid_from': 'since', 'dbt_valid_to': 'until', 'dbt_scd_id': 'version', 'dbt_is_deleted': 'gone'}) }}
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
      version: VARCHAR
      dbt_updated_at: TIMESTAMP
      since: TIMESTAMP
      until: TIMESTAMP
      gone: VARCHAR
    expect: |
      id | site | qty | seen                | version                          | dbt_updated_at      | since               | until               | gone
      1  | a    | 1   | 2026-03-01 00:00:00 | 6b2da371d85c06e5ed1c38b030e94940 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 9999-12-31 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | de115658f74ea99444befb666c98ddcf | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 9999-12-31 00:00:00 | False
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
      version: VARCHAR
      dbt_updated_at: TIMESTAMP
      since: TIMESTAMP
      until: TIMESTAMP
      gone: VARCHAR
    expect: |
      id | site | qty | seen                | version                          | dbt_updated_at      | since               | until               | gone
      1  | a    | 1   | 2026-03-01 00:00:00 | 6b2da371d85c06e5ed1c38b030e94940 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | False
      1  | a    | 5   | 2026-03-02 00:00:00 | e69d9185edd22635a46f9b756accb603 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 9999-12-31 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | aae9956458467e10f8a4e8222657db45 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 9999-12-31 00:00:00 | True
      2  | a    | 2   | 2026-03-01 00:00:00 | de115658f74ea99444befb666c98ddcf | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | False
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
      version: VARCHAR
      dbt_updated_at: TIMESTAMP
      since: TIMESTAMP
      until: TIMESTAMP
      gone: VARCHAR
    expect: |
      id | site | qty | seen                | version                          | dbt_updated_at      | since               | until               | gone
      1  | a    | 1   | 2026-03-01 00:00:00 | 6b2da371d85c06e5ed1c38b030e94940 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | False
      1  | a    | 5   | 2026-03-02 00:00:00 | e69d9185edd22635a46f9b756accb603 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 9999-12-31 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | aae9956458467e10f8a4e8222657db45 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 9999-12-31 00:00:00 | True
      2  | a    | 2   | 2026-03-01 00:00:00 | de115658f74ea99444befb666c98ddcf | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | False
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
      version: VARCHAR
      dbt_updated_at: TIMESTAMP
      since: TIMESTAMP
      until: TIMESTAMP
      gone: VARCHAR
    expect: |
      id | site | qty | seen                | version                          | dbt_updated_at      | since               | until               | gone
      1  | a    | 1   | 2026-03-01 00:00:00 | 6b2da371d85c06e5ed1c38b030e94940 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | False
      1  | a    | 5   | 2026-03-02 00:00:00 | e69d9185edd22635a46f9b756accb603 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 9999-12-31 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | aae9956458467e10f8a4e8222657db45 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-04-05 00:00:00 | True
      2  | a    | 2   | 2026-03-01 00:00:00 | c3d9f14633239b2b2a8c232ef35d50d0 | 2026-04-05 00:00:00 | 2026-04-05 00:00:00 | 9999-12-31 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | de115658f74ea99444befb666c98ddcf | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | False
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
      version: VARCHAR
      dbt_updated_at: TIMESTAMP
      since: TIMESTAMP
      until: TIMESTAMP
      gone: VARCHAR
    expect: |
      id | site | qty | seen                | version                          | dbt_updated_at      | since               | until               | gone
      1  | a    | 1   | 2026-03-01 00:00:00 | 6b2da371d85c06e5ed1c38b030e94940 | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | False
      1  | a    | 5   | 2026-03-02 00:00:00 | 8c134a1c59784fd6aadb7557fc74af91 | 2026-04-06 00:00:00 | 2026-04-06 00:00:00 | 9999-12-31 00:00:00 | True
      1  | a    | 5   | 2026-03-02 00:00:00 | e69d9185edd22635a46f9b756accb603 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-04-06 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | aae9956458467e10f8a4e8222657db45 | 2026-04-03 00:00:00 | 2026-04-03 00:00:00 | 2026-04-05 00:00:00 | True
      2  | a    | 2   | 2026-03-01 00:00:00 | c3d9f14633239b2b2a8c232ef35d50d0 | 2026-04-05 00:00:00 | 2026-04-05 00:00:00 | 2026-04-06 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | de115658f74ea99444befb666c98ddcf | 2026-04-02 00:00:00 | 2026-04-02 00:00:00 | 2026-04-03 00:00:00 | False
      2  | a    | 2   | 2026-03-01 00:00:00 | fff04a80ba83c276a136fe1a74085340 | 2026-04-06 00:00:00 | 2026-04-06 00:00:00 | 9999-12-31 00:00:00 | True
checks: []
