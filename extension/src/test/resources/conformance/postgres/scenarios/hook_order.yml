model: configured
description: Hooks outside the transaction come first and last.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    replace:
      raw.arrivals: |
        id | v
        1 | a
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a
  - name: four hooks
    vars: {select: "id, v", config: {pre_hook: [{sql: 'update {{ this }} set v = v || 2::text'}, {sql: 'update {{ this }} set v = v || 1::text', transaction: false}], post_hook: [{sql: 'update {{ this }} set v = v || 4::text', transaction: false}, {sql: 'update {{ this }} set v = v || 3::text'}]}}
    replace:
      raw.arrivals: |
        id | v
        2 | b
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id | v
      1  | a1234
      2  | b34
