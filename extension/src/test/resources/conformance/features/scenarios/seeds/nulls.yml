model: m
description: Empty cells and the word null.
batches:
  - name: empty
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select * from {{ ref('s') }}
      seeds/s.csv: |
        a,b,c,d
        1,,x,""
        ,,"",y
    expect_columns: {a: INTEGER, b: INTEGER, c: VARCHAR, d: VARCHAR}
    expect: |
      a    | b    | c    | d
      1    | NULL | x    | NULL
      NULL | NULL | NULL | y
  - name: null among text
    files:
      seeds/s.csv: |
        a
        null
        NULL
        x
    full_refresh: true
    expect_columns: {a: VARCHAR}
    expect: |
      a
      "NULL"
      null
      x
  - name: null among numbers
    files:
      seeds/s.csv: |
        a
        null
        1
    full_refresh: true
    expect_error: true  # Conversion Error: CSV Error on Line: 2
    expect_columns: {a: VARCHAR}
    expect: |
      a
      "NULL"
      null
      x
  - name: a blank among numbers
    files:
      seeds/s.csv: |
        a,b
         ,1
        1,1
    full_refresh: true
    expect_error: true  # Conversion Error: CSV Error on Line: 2
    expect_columns: {a: VARCHAR}
    expect: |
      a
      "NULL"
      null
      x
  - name: a blank line in one column
    files:
      seeds/s.csv: |
        a
        1

        2
    full_refresh: true
    expect_columns: {a: INTEGER}
    expect: |
      a
      1
      2
      NULL
  - name: a blank line in two
    files:
      seeds/s.csv: |
        a,b
        1,2

        3,4
    full_refresh: true
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
      1 | 2
      3 | 4
  - name: no rows
    files:
      seeds/s.csv: |
        a,b
    full_refresh: true
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
  - name: a short row
    files:
      seeds/s.csv: |
        a,b
        1
        2,3
    full_refresh: true
    expect_error: true  # Invalid Input Error: Error when sniffing file "./seeds/s.csv".
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
  - name: a long row
    files:
      seeds/s.csv: |
        a,b
        1,2,3
    full_refresh: true
    expect_error: true  # Row 0 has 3 values, but Table only has 2 columns.
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
checks: []
