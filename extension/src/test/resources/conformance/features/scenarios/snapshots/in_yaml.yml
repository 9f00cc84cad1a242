model: m
description: A YAML snapshot of an ephemeral model, with hooks and an index; a full refresh keeps its history.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select *, '{{ ref('h').schema }}.{{ ref('h').name }}' as place from {{ ref('h') }}
      models/up.sql: |
        {{ config(materialized='ephemeral') }} from {{ stock() }}
      dbt_project.yml: |
        name: features
        profile: features
        snapshots: {features: {+schema: kept}}
      snapshots/h.yml: |
        snapshots:
          - name: h
            relation: ref('up')
            config:
              {strategy: timestamp, unique_key: id, updated_at: seen, alias: past, indexes: [{columns: [id]}], post_hook: "delete from {{ this }} where qty = 0"}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | a    | 0   | 2026-03-01
    expect_columns:
      id: INTEGER
      site: VARCHAR
      qty: INTEGER
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      place: VARCHAR
    expect: |
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to | place
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | NULL         | main_kept.past
  - name: full refresh
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 2   | 2026-03-02
    full_refresh: true
    expect_columns:
      id: INTEGER
      site: VARCHAR
      qty: INTEGER
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
      place: VARCHAR
    expect: |
      id | site | qty | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to        | place
      1  | a    | 1   | 2026-03-01 00:00:00 | eb8823be198bfc4b0714104d8470d8de | 2026-03-01 00:00:00 | 2026-03-01 00:00:00 | 2026-03-02 00:00:00 | main_kept.past
      1  | a    | 2   | 2026-03-02 00:00:00 | 859dce10db1a864b509d5dd17ac7bd52 | 2026-03-02 00:00:00 | 2026-03-02 00:00:00 | NULL                | main_kept.past
checks: []
