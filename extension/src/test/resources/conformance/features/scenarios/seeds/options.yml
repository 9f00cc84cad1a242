model: m
description: column_types, delimiter, quote_columns, schema and alias.
batches:
  - name: types and delimiter
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select * from {{ ref('s') }}
      seeds/s.csv: |
        Zip Code;price;when;tags
        01234;1.005;2026-01-02;"[1, 2]"
        "a;""b";2;2026-01-03;[]
      seeds/s.yml: |
        seeds:
          - name: s
            config: {delimiter: ";", schema: ref, alias: codes, column_types: {Zip Code: text, price: "decimal(9, 2)", when: timestamp, tags: "integer[]", absent: date}}
    expect_columns: {Zip Code: VARCHAR, price: 'DECIMAL(9,2)', when: TIMESTAMP, tags: 'INTEGER[]'}
    expect: |
      Zip Code | price | when                | tags
      01234    | 1.01  | 2026-01-02 00:00:00 | [1, 2]
      a;"b     | 2.00  | 2026-01-03 00:00:00 | []
  - name: tabs
    files:
      seeds/s.csv: "a\tb\n1\tx,y\n"
      seeds/s.yml: |
        seeds:
          - name: s
            config: {delimiter: "\t"}
    full_refresh: true
    expect_columns: {a: INTEGER, b: VARCHAR}
    expect: |
      a | b
      1 | x,y
  - name: unquoted
    files:
      seeds/s.csv: |
        a,B
        1,2
      seeds/s.yml: |
        seeds:
          - name: s
            config: {quote_columns: false}
    full_refresh: true
    expect_columns: {a: INTEGER, B: INTEGER}
    expect: |
      a | B
      1 | 2
  - name: unquoted, with a space
    files:
      seeds/s.csv: |
        a b,c
        1,2
    full_refresh: true
    expect_error: true  # Parser Error: syntax error at or near "integer"
    expect_columns: {a: INTEGER, B: INTEGER}
    expect: |
      a | B
      1 | 2
  - name: a type in other letters
    files:
      seeds/s.csv: |
        a
        007
      seeds/s.yml: |
        seeds:
          - name: s
            config: {column_types: {A: text}}
    full_refresh: true
    expect_columns: {a: INTEGER}
    expect: |
      a
      7
  - name: headers
    files:
      seeds/s.csv: |
        a,,a, c
        1,2,3,4
    full_refresh: true
    expect_columns: {a: INTEGER, b: INTEGER, a_2: INTEGER, ' c': INTEGER}
    expect: |
      a | b | a_2 |  c
      1 | 2 | 3   | 4
  - name: apostrophes as quotes
    files:
      seeds/s.csv: |
        a,b
        'x',''
        y,z
    full_refresh: true
    expect_columns: {a: VARCHAR, b: VARCHAR}
    expect: |
      a | b
      x | NULL
      y | z
  - name: an odd apostrophe
    files:
      seeds/s.csv: |
        a,b
        'x','tis
        y,z
    full_refresh: true
    expect_columns: {a: VARCHAR, b: VARCHAR}
    expect: |
      a   | b
      'x' | 'tis
      y   | z
  - name: quotes inside
    files:
      seeds/s.csv: |
        a,b
        it's,5" nail
        "x, y",z
    full_refresh: true
    expect_columns: {a: VARCHAR, b: VARCHAR}
    expect: |
      a    | b
      it's | 5" nail
      x, y | z
checks: []
