model: date_macros
description: dbt's macros for dates.
columns:
  raw.spans: {id: integer, a: timestamp, b: timestamp}
checks: []
batches:
  - name: first build
    replace:
      raw.spans: |
        id | a | b
        1 | 2026-01-31 23:59:59.9995 | 2026-02-01 00:00:00.0015
        2 | 2026-04-02 10:30:00 | 2025-12-28 11:15:30.5
        3 | 2024-02-29 00:00:00 | 2024-03-02 23:00:00
        4 | NULL | 2026-01-01 00:00:00
    expect_columns:
      id: INTEGER
      years: BIGINT
      quarters: BIGINT
      months: BIGINT
      weeks: BIGINT
      days: BIGINT
      hours: BIGINT
      minutes: BIGINT
      seconds: BIGINT
      milliseconds: BIGINT
      microseconds: BIGINT
      next_month: TIMESTAMP
      hours_before: TIMESTAMP
      week_start: TIMESTAMP
      month_end: DATE
      quarter_end: DATE
      made: DATE
    expect: |
      id | years | quarters | months | weeks | days | hours | minutes | seconds  | milliseconds | microseconds   | next_month               | hours_before        | week_start          | month_end  | quarter_end | made
      1  | 0     | 0        | 1      | 1     | 1    | 1     | 1       | 1        | 2            | 2000           | 2026-02-28 23:59:59.9995 | 2026-01-30 23:00:00 | 2026-01-26 00:00:00 | 2026-01-31 | 2026-03-31  | 2026-02-03
      2  | -1    | -2       | -4     | -13   | -95  | -2279 | -136755 | -8205270 | -8205269500  | -8205269500000 | 2026-05-02 10:30:00      | 2026-04-01 22:00:00 | 2026-03-30 00:00:00 | 2026-04-30 | 2026-06-30  | 2026-02-03
      3  | 0     | 0        | 1      | 0     | 2    | 71    | 4260    | 255600   | 255600000    | 255600000000   | 2024-03-29 00:00:00      | 2024-02-28 21:00:00 | 2024-02-26 00:00:00 | 2024-02-29 | 2024-03-31  | 2026-02-03
      4  | NULL  | NULL     | NULL   | NULL  | NULL | NULL  | NULL    | NULL     | NULL         | NULL           | NULL                     | NULL                | NULL                | NULL       | NULL        | 2026-02-03
