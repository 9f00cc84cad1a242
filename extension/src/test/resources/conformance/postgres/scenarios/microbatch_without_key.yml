model: batched
description: Without a key only the batch that creates the table succeeds.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    now: 2026-01-02 12:00:00
    replace:
      raw.arrivals: |
        id | v | seen
        1 | a | 2026-01-01 08:00
        2 | a | 2026-01-02 08:00
    expect_error: true  # [ERROR]: Unhandled error while executing
    expect_columns: {id: INTEGER, v: VARCHAR, seen: TIMESTAMP}
    expect: |
      id | v | seen
      1  | a | 2026-01-01 08:00:00
