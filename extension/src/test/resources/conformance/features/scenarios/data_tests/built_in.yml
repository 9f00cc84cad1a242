model: m
description: The four built-in tests, in the old form and the new.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: clean
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        -- depends_on: {{ ref('up') }}
        from {{ stock() }}
      models/m.yml: |
        models:
          - name: m
            data_tests:
              - unique: {column_name: "id || '-' || site"}
              - {test_name: not_null, name: named_one, arguments: {column_name: site}}
            columns:
              - name: id
                tests:
                  - unique
                  - relationships: {to: "ref('up')", field: id}
                  - relationships: {arguments: {to: "source('raw', 'stock')", field: qty}}
              - name: site
                data_tests:
                  - accepted_values: {values: [a, b]}
              - name: qty
                quote: true
                data_tests:
                  - not_null
                  - accepted_values: {arguments: {values: [1, 2, 9], quote: false}}
      models/up.sql: |
        select * from (values (1), (2)) t(id)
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
