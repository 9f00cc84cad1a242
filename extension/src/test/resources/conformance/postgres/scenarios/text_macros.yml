model: text_macros
description: dbt's macros for text, casts and aggregates.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    replace:
      raw.arrivals: |
        id | v
        1 | a-b-c
        1 | b
        2 | x
        3 | NULL
    expect_columns:
      id: INTEGER
      any_v: VARCHAR
      listed: VARCHAR
      first_listed: VARCHAR
      has_b: VARCHAR
      joined: VARCHAR
      hashed: VARCHAR
      size: BIGINT
      b_at: BIGINT
      replaced: VARCHAR
      tail: VARCHAR
      second_part: VARCHAR
      last_part: VARCHAR
      quoted: VARCHAR
      whole: BIGINT
      approximate: DOUBLE
      exact: DECIMAL(28,6)
    expect: |
      id | any_v | listed  | first_listed | has_b | joined | hashed                           | size | b_at | replaced | tail | second_part | last_part | quoted | whole | approximate | exact
      1  | a-b-c | b+a-b-c | a-b-c        | true  | a-b-c! | c4ca4238a0b923820dcc509a6f75849b | 5    | 3    | abc      | b-c  | b           | c         | it's   | 12    | 1.0         | 1.000000
      2  | x     | x       | x            | false | x!     | c81e728d9d4c2f636f067f89cc14862c | 1    | 0    | x        | x    | ""          | x         | it's   | 12    | 2.0         | 2.000000
      3  | NULL  | NULL    | ""           | NULL  | NULL   | eccbc87e4b5ce2fe28308fd9f2a7baf3 | NULL | NULL | NULL     | NULL | NULL        | NULL      | it's   | 12    | 3.0         | 3.000000
