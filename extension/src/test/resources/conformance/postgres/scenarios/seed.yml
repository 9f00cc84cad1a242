model: seeded
description: The types of a seed.
checks: []
batches:
  - name: first build
    expect_columns:
      whole: INTEGER
      fraction: DOUBLE
      day: DATE
      moment: TIMESTAMP
      flag: BOOLEAN
      word: VARCHAR
      code: VARCHAR
    expect: |
      whole | fraction | day        | moment              | flag  | word | code
      1     | 1.5      | 2026-01-01 | 2026-01-01 08:00:00 | true  | NULL | 007
      1000  | 2.0      | NULL       | NULL                | false | x    | 8
  - name: again
    expect_columns:
      whole: INTEGER
      fraction: DOUBLE
      day: DATE
      moment: TIMESTAMP
      flag: BOOLEAN
      word: VARCHAR
      code: VARCHAR
    expect: |
      whole | fraction | day        | moment              | flag  | word | code
      1     | 1.5      | 2026-01-01 | 2026-01-01 08:00:00 | true  | NULL | 007
      1000  | 2.0      | NULL       | NULL                | false | x    | 8
