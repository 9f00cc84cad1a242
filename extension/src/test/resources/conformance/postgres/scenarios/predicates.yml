model: configured
description: A stored row that the predicates exclude stays. Only merge puts them in parentheses, and text is no list.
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
        3 | c
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      2  | b
      3  | c
  - name: merge
    vars: {config: {incremental_strategy: merge, unique_key: id, incremental_predicates: ['DBT_INTERNAL_DEST.id = 2 or DBT_INTERNAL_DEST.id = 3']}}
    replace:
      raw.arrivals: |
        id | v
        1 | d
        2 | e
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      1  | d
      2  | e
      3  | c
  - name: delete+insert
    vars: {config: {unique_key: id, incremental_predicates: ['id = 2 or id = 3']}}
    replace:
      raw.arrivals: |
        id | v
        1 | f
        2 | g
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      1  | d
      1  | f
      2  | g
  - name: text
    vars: {config: {incremental_strategy: merge, unique_key: id, incremental_predicates: 'id > 1'}}
    replace:
      raw.arrivals: |
        id | v
        2 | h
    expect_error: true  # can only concatenate list (not "str") to list
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
      1  | d
      1  | f
      2  | g
