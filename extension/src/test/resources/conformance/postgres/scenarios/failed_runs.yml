model: configured
description: A failed run undoes what is in its transaction, and no more.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    replace:
      raw.arrivals: |
        id | v
        1 | a
        2 | b
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: the query fails
    vars: {select: "id, nope as v", config: {pre_hook: 'delete from {{ this }} where id = 1'}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_error: true  # column "nope" does not exist
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: a post-hook fails
    vars: {select: "id, v", config: {post_hook: 'select nope'}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_error: true  # column "nope" does not exist
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: a full refresh fails
    vars: {select: "id, v", config: {post_hook: 'select nope'}}
    full_refresh: true
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_error: true  # column "nope" does not exist
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
  - name: a pre-hook outside the transaction
    vars: {select: "id, nope as v", config: {pre_hook: {sql: 'delete from {{ this }} where id = 1', transaction: false}}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_error: true  # column "nope" does not exist
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      2  | b
  - name: a post-hook outside it fails
    vars: {select: "id, v", config: {post_hook: {sql: 'select nope', transaction: false}}}
    replace:
      raw.arrivals: |
        id | v
        3 | c
    expect_error: true  # column "nope" does not exist
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      2  | b
      3  | c
  - name: a pre-hook commits
    vars: {select: "id, nope as v", config: {pre_hook: ['delete from {{ this }} where id = 2', commit]}}
    replace:
      raw.arrivals: |
        id | v
        4 | d
    expect_error: true  # column "nope" does not exist
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      3  | c
