model: m
description: Options that change under an existing snapshot.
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
        {{ config(strategy='timestamp', unique_key='id', updated_at='seen') }}
        select * from {{ stock() }}
        {% endsnapshot %}
      macros/clock.sql: |
        {% macro duckdb__snapshot_get_time() %}(select timestamp '2026-04-01' + to_days(count(*)::int) from main.runs){% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 1   | 2026-03-01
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
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL
  - name: valid_to_current comes
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='timestamp', unique_key='id', updated_at='seen', dbt_valid_to_current="timestamp '9999-01-01'") }}
        select * from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 2   | 2026-03-02
        2  | a    | 1   | 2026-03-01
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
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00
      1  | a    | 2   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | 9999-01-01 00:00:00
      2  | a    | 1   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL
  - name: and goes
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='timestamp', unique_key='id', updated_at='seen') }}
        select * from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 3   | 2026-03-03
        2  | a    | 3   | 2026-03-03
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
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00
      1  | a    | 2   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | 9999-01-01 00:00:00
      1  | a    | 3   | 2026-03-03 00:00:00 | 14afb9ffc077fec2386f97b7007e38a4 | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-03 00:00:00
      2  | a    | 3   | 2026-03-03 00:00:00 | 545aaeba8b0a8d4e31c5bb46885eb40f | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
  - name: new_record needs its column
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='timestamp', unique_key='id', updated_at='seen', hard_deletes='new_record') }}
        select * from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 4   | 2026-03-04
    sql: insert into main.runs values (1)
    expect_error: true  # Snapshot target is missing configured columns (missing "dbt_is_deleted"). See https://docs.getdbt.com/docs/build/snapshots#snapshot-meta-fie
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
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00
      1  | a    | 2   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | 9999-01-01 00:00:00
      1  | a    | 3   | 2026-03-03 00:00:00 | 14afb9ffc077fec2386f97b7007e38a4 | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-03 00:00:00
      2  | a    | 3   | 2026-03-03 00:00:00 | 545aaeba8b0a8d4e31c5bb46885eb40f | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
  - name: both ways to say it
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='timestamp', unique_key='id', updated_at='seen', hard_deletes='invalidate', invalidate_hard_deletes=true) }}
        select * from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 4   | 2026-03-04
    sql: insert into main.runs values (1)
    expect_error: true  # You cannot set both the invalidate_hard_deletes and hard_deletes config properties on the same snapshot.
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
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00
      1  | a    | 2   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | 9999-01-01 00:00:00
      1  | a    | 3   | 2026-03-03 00:00:00 | 14afb9ffc077fec2386f97b7007e38a4 | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-03 00:00:00
      2  | a    | 3   | 2026-03-03 00:00:00 | 545aaeba8b0a8d4e31c5bb46885eb40f | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
  - name: an unknown way
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='timestamp', unique_key='id', updated_at='seen', hard_deletes='delete') }}
        select * from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 4   | 2026-03-04
    sql: insert into main.runs values (1)
    expect_error: true  # Invalid setting for property hard_deletes.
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
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00
      1  | a    | 2   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | 9999-01-01 00:00:00
      1  | a    | 3   | 2026-03-03 00:00:00 | 14afb9ffc077fec2386f97b7007e38a4 | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-03 00:00:00
      2  | a    | 3   | 2026-03-03 00:00:00 | 545aaeba8b0a8d4e31c5bb46885eb40f | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
  - name: check takes over
    files:
      snapshots/h.sql: |
        {% snapshot h %}
        {{ config(strategy='check', unique_key='id', check_cols=['QTY'], updated_at='seen + interval 1 hour') }}
        select * from {{ stock() }}
        {% endsnapshot %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 5   | 2026-03-04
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
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00
      1  | a    | 2   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | 9999-01-01 00:00:00
      1  | a    | 3   | 2026-03-03 00:00:00 | 14afb9ffc077fec2386f97b7007e38a4 | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | 2026-03-04 01:00:00
      1  | a    | 5   | 2026-03-04 00:00:00 | 3fe8afa61995f6e257115f695f6cd053 | 2026-03-04 01:00:00 | 2026-03-04 01:00:00 | NULL
      2  | a    | 1   | 2026-03-01 00:00:00 | 3f5182855472dd3797b8254af7968a71 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-03 00:00:00
      2  | a    | 3   | 2026-03-03 00:00:00 | 545aaeba8b0a8d4e31c5bb46885eb40f | 2026-03-03 00:00:00 | 2026-03-03 00:00:00 | NULL
checks: []
