model: m
description: With fast off, dbt inserts the values that agate read.
batches:
  - name: dressed values
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select * from {{ ref('s') }}
      seeds/s.csv: |
        a,b,c,d,e,f
        "1,000",$5.50,null, x ,2026-01-02T03:04:05+02:00,TRUE
         null ,5%,y,,2026-01-02T03:04:05Z, false
      seeds/s.yml: |
        seeds:
          - name: s
            config: {fast: false}
    expect_columns: {a: INTEGER, b: DOUBLE, c: VARCHAR, d: VARCHAR, e: TIMESTAMP, f: BOOLEAN}
    expect: |
      a    | b   | c    | d     | e                   | f
      1000 | 5.5 | NULL | " x " | 2026-01-02 03:04:05 | true
      NULL | 5.0 | y    | NULL  | 2026-01-02 03:04:05 | false
  - name: declared types
    files:
      seeds/s.csv: |
        a,b
        007,null
        ,1.5
      seeds/s.yml: |
        seeds:
          - name: s
            config: {fast: false, column_types: {a: varchar, b: "decimal(4, 1)"}}
    full_refresh: true
    expect_columns: {a: VARCHAR, b: 'DECIMAL(4,1)'}
    expect: |
      a    | b
      007  | NULL
      NULL | 1.5
  - name: a short row
    files:
      seeds/s.csv: |
        a,b
        1
        2,3
    full_refresh: true
    expect_columns: {a: VARCHAR, b: 'DECIMAL(4,1)'}
    expect: |
      a | b
      1 | NULL
      2 | 3.0
  - name: a null time
    files:
      seeds/s.csv: |
        a,b
        2026-01-02 03:04:05,1
        ,2
    full_refresh: true
    expect_columns: {a: VARCHAR, b: 'DECIMAL(4,1)'}
    expect: |
      a                   | b
      2026-01-02 03:04:05 | 1.0
      NULL                | 2.0
checks: []
