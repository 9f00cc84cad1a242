model: m
description: Which cells count as numbers, and of which type.
batches:
  - name: plain
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select * from {{ ref('s') }}
      seeds/s.csv: |
        a,b,c,d,e,f,g,h
        1,1.0,1.50,007,-5,1e3,+2,.5
        2,2.00,2,010,0,2E2,3,5.
    expect_columns:
      a: INTEGER
      b: INTEGER
      c: DOUBLE
      d: INTEGER
      e: INTEGER
      f: INTEGER
      g: INTEGER
      h: DOUBLE
    expect: |
      a | b | c   | d  | e  | f    | g | h
      1 | 1 | 1.5 | 7  | -5 | 1000 | 2 | 0.5
      2 | 2 | 2.0 | 10 | 0  | 200  | 3 | 5.0
  - name: beyond an integer
    files:
      seeds/s.csv: |
        a
        3000000000
    full_refresh: true
    expect_error: true  # Conversion Error: CSV Error on Line: 2
    expect_columns:
      a: INTEGER
      b: INTEGER
      c: DOUBLE
      d: INTEGER
      e: INTEGER
      f: INTEGER
      g: INTEGER
      h: DOUBLE
    expect: |
      a | b | c   | d  | e  | f    | g | h
      1 | 1 | 1.5 | 7  | -5 | 1000 | 2 | 0.5
      2 | 2 | 2.0 | 10 | 0  | 200  | 3 | 5.0
  - name: thousands
    files:
      seeds/s.csv: |
        a
        "1,000"
    full_refresh: true
    expect_error: true  # Conversion Error: CSV Error on Line: 2
    expect_columns:
      a: INTEGER
      b: INTEGER
      c: DOUBLE
      d: INTEGER
      e: INTEGER
      f: INTEGER
      g: INTEGER
      h: DOUBLE
    expect: |
      a | b | c   | d  | e  | f    | g | h
      1 | 1 | 1.5 | 7  | -5 | 1000 | 2 | 0.5
      2 | 2 | 2.0 | 10 | 0  | 200  | 3 | 5.0
  - name: money
    files:
      seeds/s.csv: |
        a
        $5
    full_refresh: true
    expect_error: true  # Conversion Error: CSV Error on Line: 2
    expect_columns:
      a: INTEGER
      b: INTEGER
      c: DOUBLE
      d: INTEGER
      e: INTEGER
      f: INTEGER
      g: INTEGER
      h: DOUBLE
    expect: |
      a | b | c   | d  | e  | f    | g | h
      1 | 1 | 1.5 | 7  | -5 | 1000 | 2 | 0.5
      2 | 2 | 2.0 | 10 | 0  | 200  | 3 | 5.0
  - name: percent
    files:
      seeds/s.csv: |
        a
        5%
    full_refresh: true
    expect_error: true  # Conversion Error: CSV Error on Line: 2
    expect_columns:
      a: INTEGER
      b: INTEGER
      c: DOUBLE
      d: INTEGER
      e: INTEGER
      f: INTEGER
      g: INTEGER
      h: DOUBLE
    expect: |
      a | b | c   | d  | e  | f    | g | h
      1 | 1 | 1.5 | 7  | -5 | 1000 | 2 | 0.5
      2 | 2 | 2.0 | 10 | 0  | 200  | 3 | 5.0
  - name: spaces
    files:
      seeds/s.csv: "a,b\n 1 , x \n2,y\n"
    full_refresh: true
    expect_columns: {a: INTEGER, b: VARCHAR}
    expect: |
      a | b
      1 | " x "
      2 | y
  - name: underscores
    files:
      seeds/s.csv: |
        a
        1_000
    full_refresh: true
    expect_columns: {a: INTEGER}
    expect: |
      a
      1000
  - name: not a number
    files:
      seeds/s.csv: |
        a,b
        NaN,inf
        1,2
    full_refresh: true
    expect_error: true  # Conversion Error: CSV Error on Line: 2
    expect_columns: {a: INTEGER}
    expect: |
      a
      1000
  - name: small exponents
    files:
      seeds/s.csv: |
        a,b
        1e-3,0.00000000000000000000000000000001
    full_refresh: true
    expect_columns: {a: DOUBLE, b: DOUBLE}
    expect: |
      a     | b
      0.001 | 1e-32
  - name: hex
    files:
      seeds/s.csv: |
        a
        0x1F
    full_refresh: true
    expect_columns: {a: VARCHAR}
    expect: |
      a
      0x1F
  - name: zeros and ones
    files:
      seeds/s.csv: |
        a,b
        0,-0
        1,0.0
    full_refresh: true
    expect_columns: {a: INTEGER, b: INTEGER}
    expect: |
      a | b
      0 | 0
      1 | 0
checks: []
