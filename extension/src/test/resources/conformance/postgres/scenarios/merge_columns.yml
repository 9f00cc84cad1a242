model: configured
description: merge_update_columns and merge_exclude_columns, and both at once.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    vars: {select: 'id, v, upper(v) as w', config: {incremental_strategy: merge, unique_key: id}}
    replace:
      raw.arrivals: |
        id | v
        1 | a
        2 | b
    expect_columns: {id: INTEGER, v: VARCHAR, w: VARCHAR}
    expect: |
      id | v | w
      1  | a | A
      2  | b | B
  - name: update
    vars: {select: 'id, v, upper(v) as w', config: {incremental_strategy: merge, unique_key: id, merge_update_columns: [v]}}
    replace:
      raw.arrivals: |
        id | v
        1 | c
        3 | d
    expect_columns: {id: INTEGER, v: VARCHAR, w: VARCHAR}
    expect: |
      id | v | w
      1  | c | A
      2  | b | B
      3  | d | D
  - name: exclude
    vars: {select: 'id, v, upper(v) as w', config: {incremental_strategy: merge, unique_key: id, merge_exclude_columns: [V]}}
    replace:
      raw.arrivals: |
        id | v
        2 | e
    expect_columns: {id: INTEGER, v: VARCHAR, w: VARCHAR}
    expect: |
      id | v | w
      1  | c | A
      2  | b | E
      3  | d | D
  - name: both
    vars: {select: 'id, v, upper(v) as w', config: {incremental_strategy: merge, unique_key: id, merge_update_columns: [v], merge_exclude_columns: [w]}}
    replace:
      raw.arrivals: |
        id | v
        2 | f
    expect_error: true  # Model cannot specify merge_update_columns and merge_exclude_columns. Please update model to use only one config
    expect_columns: {id: INTEGER, v: VARCHAR, w: VARCHAR}
    expect: |
      id | v | w
      1  | c | A
      2  | b | E
      3  | d | D
