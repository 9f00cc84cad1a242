model: m
description: A seed keeps its table and types until a full refresh.
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select * from {{ ref('s') }}
      seeds/s.csv: |
        a,b
        1,2
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
      1 | 2
  - name: fractions are rounded
    files:
      seeds/s.csv: |
        a,b
        1.6,2
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
      2 | 2
  - name: columns go by position
    files:
      seeds/s.csv: |
        b,a
        5,6
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
      5 | 6
  - name: text does not fit
    files:
      seeds/s.csv: |
        a,b
        x,2
    expect_error: true  # Conversion Error: CSV Error on Line: 2
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
      5 | 6
  - name: a new column
    files:
      seeds/s.csv: |
        a,b,c
        1,2,3
    expect_error: true  # Invalid Input Error: Error when sniffing file "./seeds/s.csv".
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
      5 | 6
  - name: full refresh
    full_refresh: true
    expect_columns: {a: INTEGER, b: INTEGER, c: INTEGER}
    expect: |
      a | b | c
      1 | 2 | 3
  - name: unless the seed opts out
    files:
      seeds/s.csv: |
        a,b,c
        1.6,2,3
      seeds/s.yml: |
        seeds:
          - name: s
            config: {full_refresh: false}
    full_refresh: true
    expect_columns: {a: INTEGER, b: INTEGER, c: INTEGER}
    expect: |
      a | b | c
      2 | 2 | 3
  - name: hooks
    files:
      seeds/s.csv: |
        a,b,c
        1,2,3
      seeds/s.yml: |
        seeds:
          - name: s
            config: {post_hook: "update {{ this }} set a = a * 10", pre_hook: "select 1"}
    expect_columns: {a: INTEGER, b: INTEGER, c: INTEGER}
    expect: |
      a  | b | c
      10 | 2 | 3
  - name: again
    expect_columns: {a: INTEGER, b: INTEGER, c: INTEGER}
    expect: |
      a  | b | c
      10 | 2 | 3
checks: []
