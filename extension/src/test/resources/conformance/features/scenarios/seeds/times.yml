model: m
description: Which cells count as dates, timestamps and truth values.
batches:
  - name: plain
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select * from {{ ref('s') }}
      seeds/s.csv: |
        a,b,c,d,e,f,g
        2026-01-02,2026-01-02 03:04:05,2026-01-02T03:04:05,2026-01-02T03:04:05.5Z,2026-01-02 03:04:05.5,TRUE,yes
        2026-1-2,2026-01-02 3:4:5,2026-01-02T03:04:06,2026-01-02T03:04:05+02:00,2026-01-02 03:04:05,false,no
    expect_columns: {a: DATE, b: TIMESTAMP, c: TIMESTAMP, d: TIMESTAMP, e: VARCHAR, f: BOOLEAN, g: VARCHAR}
    expect: |
      a          | b                   | c                   | d                     | e                     | f     | g
      2026-01-02 | 2026-01-02 03:04:05 | 2026-01-02 03:04:05 | 2026-01-02 03:04:05.5 | 2026-01-02 03:04:05.5 | true  | yes
      2026-01-02 | 2026-01-02 03:04:05 | 2026-01-02 03:04:06 | 2026-01-02 03:04:05   | 2026-01-02 03:04:05   | false | no
  - name: mixed
    files:
      seeds/s.csv: |
        a,b,c,d
        2026-01-02,2026-01-02 03:04:05,2026-01-02 03:04,01/02/2026
        2026-01-02 03:04:05,2026-01-02T03:04:05,2026-01-02 03:05,02/03/2026
    full_refresh: true
    expect_columns: {a: VARCHAR, b: VARCHAR, c: VARCHAR, d: VARCHAR}
    expect: |
      a                   | b                   | c                | d
      2026-01-02          | 2026-01-02 03:04:05 | 2026-01-02 03:04 | 01/02/2026
      2026-01-02 03:04:05 | 2026-01-02T03:04:05 | 2026-01-02 03:05 | 02/03/2026
  - name: no such day
    files:
      seeds/s.csv: |
        a,b,c
        2026-02-30,2026-01-01 25:00:00,12:30:00
    full_refresh: true
    expect_columns: {a: VARCHAR, b: VARCHAR, c: VARCHAR}
    expect: |
      a          | b                   | c
      2026-02-30 | 2026-01-01 25:00:00 | 12:30:00
  - name: offset after a space
    files:
      seeds/s.csv: |
        a,b
        2026-01-02 03:04:05+00:00,t
    full_refresh: true
    expect_columns: {a: VARCHAR, b: VARCHAR}
    expect: |
      a                         | b
      2026-01-02 03:04:05+00:00 | t
  - name: far days
    files:
      seeds/s.csv: |
        a,b
        0001-01-01,9999-12-31 23:59:59
    full_refresh: true
    expect_columns: {a: DATE, b: TIMESTAMP}
    expect: |
      a          | b
      0001-01-01 | 9999-12-31 23:59:59
  - name: words
    files:
      seeds/s.csv: |
        a,b
        today,now
    full_refresh: true
    expect_columns: {a: VARCHAR, b: VARCHAR}
    expect: |
      a     | b
      today | now
checks: []
