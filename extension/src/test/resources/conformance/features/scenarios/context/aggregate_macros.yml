model: m
description: dbt macros for aggregates and series.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: aggregates
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select site, {{ dbt.listagg('id', "'-'", 'order by id desc') }} as ids, {{ dbt.listagg('id', order_by_clause='order by id', limit_num=2) }} as two,
          {{ dbt.listagg(measure='distinct site') }} as once, {{ dbt.bool_or('qty > 5') }} as big, {{ dbt.any_value('site') }} as some
        from {{ stock() }} group by site
    replace:
      raw.stock: |
        id | site | qty  | seen
        1  | a    | 1    | 2026-03-01
        2  | a    | 9    | 2026-03-01
        3  | a    | 2    | 2026-03-01
        4  | b    | NULL | 2026-03-01
    expect_columns: {site: VARCHAR, ids: VARCHAR, two: VARCHAR, once: VARCHAR, big: BOOLEAN, some: VARCHAR}
    expect: |
      site | ids   | two | once | big  | some
      a    | 3-2-1 | 1,2 | a    | true | a
      b    | 4     | 4   | b    | NULL | b
  - name: a spine of days
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {{ dbt.date_spine('day', "date '2026-02-27'", "date '2026-03-02'") }}
    expect_columns: {date_day: TIMESTAMP}
    expect: |
      date_day
      2026-02-27 00:00:00
      2026-02-28 00:00:00
      2026-03-01 00:00:00
  - name: a spine of months
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {{ dbt.date_spine('month', "cast('2026-01-31' as date)", "cast('2026-04-01' as date)") }}
    expect_columns: {date_month: TIMESTAMP}
    expect: |
      date_month
      2026-01-31 00:00:00
      2026-02-28 00:00:00
      2026-03-31 00:00:00
  - name: a series
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select *, {{ dbt.get_powers_of_two(5) }} as bits, '{{ dates_in_range('20260228', '20260301', out_fmt='%d') | join('/') }}' as days from ({{ dbt.generate_series(3) }})
    expect_columns: {generated_number: BIGINT, bits: INTEGER, days: VARCHAR}
    expect: |
      generated_number | bits | days
      1                | 3    | 28/01
      2                | 3    | 28/01
      3                | 3    | 28/01
  - name: the default series
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {{ dbt.default__generate_series(3) }}
    expect_columns: {generated_number: DOUBLE}
    expect: |
      generated_number
      1.0
      2.0
      3.0
checks: []
