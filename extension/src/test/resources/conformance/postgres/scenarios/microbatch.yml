model: batched
description: Each batch is a merge, so nothing is deleted, and only the last two days are read.
vars: {key: id}
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    now: 2026-01-03 12:00:00
    replace:
      raw.arrivals: |
        id | v | seen
        0 | a | 2025-12-31 23:59
        1 | a | 2026-01-01 00:00
        2 | a | 2026-01-02 00:00
        3 | a | 2026-01-03 08:00
    expect_columns: {id: INTEGER, v: VARCHAR, seen: TIMESTAMP}
    expect: |
      id | v | seen
      1  | a | 2026-01-01 00:00:00
      2  | a | 2026-01-02 00:00:00
      3  | a | 2026-01-03 08:00:00
  - name: a later run
    now: 2026-01-03 13:00:00
    replace:
      raw.arrivals: |
        id | v | seen
        1 | b | 2026-01-01 23:59
        3 | b | 2026-01-03 09:00
        4 | b | 2026-01-04 00:00
    expect_columns: {id: INTEGER, v: VARCHAR, seen: TIMESTAMP}
    expect: |
      id | v | seen
      1  | a | 2026-01-01 00:00:00
      2  | a | 2026-01-02 00:00:00
      3  | b | 2026-01-03 09:00:00
  - name: a backfill
    event_time_start: 2026-01-01
    event_time_end: 2026-01-02
    expect_columns: {id: INTEGER, v: VARCHAR, seen: TIMESTAMP}
    expect: |
      id | v | seen
      1  | b | 2026-01-01 23:59:00
      2  | a | 2026-01-02 00:00:00
      3  | b | 2026-01-03 09:00:00
  - name: the filtered input has an alias already
    vars: {alias: as a}
    expect_error: true  # [ERROR]: Unhandled error while executing
    expect_columns: {id: INTEGER, v: VARCHAR, seen: TIMESTAMP}
    expect: |
      id | v | seen
      1  | b | 2026-01-01 23:59:00
      2  | a | 2026-01-02 00:00:00
      3  | b | 2026-01-03 09:00:00
