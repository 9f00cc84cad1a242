model: m
description: A strategy macro of the project.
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
        {{ config(strategy='growth', unique_key='id') }}
        select * from {{ stock() }}
        {% endsnapshot %}
      macros/clock.sql: |
        {% macro duckdb__snapshot_get_time() %}(select timestamp '2026-04-01' + to_days(count(*)::int) from main.runs){% endmacro %}
      macros/growth.sql: |
        {% macro snapshot_growth_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
          {{ return({'unique_key': config.get('unique_key'), 'updated_at': 'seen', 'row_changed': current_rel ~ '.qty > ' ~ snapshotted_rel ~ '.qty',
                     'scd_id': snapshot_hash_arguments(['id', 'qty'])}) }}
        {% endmacro %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 5   | 2026-03-01
        2  | a    | 5   | 2026-03-01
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
      1  | a    | 5   | 2026-03-01 00:00:00 | 3f01a9f8bb0c55d31358d6c19dc4c825 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL
      2  | a    | 5   | 2026-03-01 00:00:00 | 37eaae67b3ef148742b7db666c3e0f63 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL
  - name: only growth counts
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 6   | 2026-03-02
        2  | a    | 4   | 2026-03-02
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
      1  | a    | 5   | 2026-03-01 00:00:00 | 3f01a9f8bb0c55d31358d6c19dc4c825 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00
      1  | a    | 6   | 2026-03-02 00:00:00 | 2ce72016154982aef705a2c453c9cbf5 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | NULL
      2  | a    | 5   | 2026-03-01 00:00:00 | 37eaae67b3ef148742b7db666c3e0f63 | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL
checks: []
