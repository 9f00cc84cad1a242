model: m
description: severity, thresholds, where, limit and fail_calc.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: clean
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select * from {{ stock() }}
      models/m.yml: |
        models:
          - name: m
            columns:
              - name: qty
                data_tests:
                  - not_null: {name: warns, config: {severity: warn}}
                  - not_null: {name: loud, config: {severity: ERROR, error_if: ">1"}}
                  - not_null: {name: lenient, config: {error_if: ">2", warn_if: ">0"}}
                  - not_null: {name: filtered, config: {where: "id = {{ var('id', 3) }}"}}
                  - not_null: {name: limited, limit: 1}
                  - not_null: {name: summed, config: {fail_calc: "coalesce(sum(id), 0)"}}
                  - unique: {name: by_records, config: {fail_calc: "coalesce(sum(n_records), 0)"}}
                  - unique: {name: to_null, config: {fail_calc: "sum(n_records)"}}
                  - not_null: {name: "off", config: {enabled: false}}
                  - not_null: {name: by_target, config: {severity: "{{ 'error' if target.name == 'prod' else 'warn' }}"}}
                  - not_null: {name: stored, config: {store_failures: true}}
                  - not_null: {name: wants_some, config: {error_if: "= 0"}}
                  - not_null: {name: broken_warning, config: {severity: warn, where: nope}}
                  - unique: {name: by_project}
      dbt_project.yml: |
        name: features
        profile: features
        data_tests: {features: {by_project: {+severity: warn}}}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | b    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | b    | 2   | 2026-03-01 00:00:00
  - name: dirty
    replace:
      raw.stock: |
        id   | site | qty  | seen
        1    | a    | 1    | 2026-03-01
        1    | a    | NULL | 2026-03-01
        3    | c    | -1   | 2026-03-01
        3    | NULL | NULL | 2026-03-01
        NULL | d    | 9    | 2026-03-01
        NULL | d    | 9    | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id   | site | qty  | seen
      1    | a    | 1    | 2026-03-01 00:00:00
      1    | a    | NULL | 2026-03-01 00:00:00
      3    | c    | -1   | 2026-03-01 00:00:00
      3    | NULL | NULL | 2026-03-01 00:00:00
      NULL | d    | 9    | 2026-03-01 00:00:00
      NULL | d    | 9    | 2026-03-01 00:00:00
checks: [passesDbtTests]
