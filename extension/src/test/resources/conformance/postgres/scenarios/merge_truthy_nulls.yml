model: configured
description: The flag lets NULL match in a merge on a key given as text, and nowhere else.
vars:
  config: {incremental_strategy: merge, unique_key: id}
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first build
    files:
      dbt_project.yml: "{name: on_postgres, profile: on_postgres, flags: {enable_truthy_nulls_equals_macro: true}}"
    replace:
      raw.arrivals: |
        id | v
        NULL | a
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      NULL | a
  - name: text
    replace:
      raw.arrivals: |
        id | v
        NULL | b
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      NULL | b
  - name: a list of one
    vars: {config: {incremental_strategy: merge, unique_key: [id]}}
    replace:
      raw.arrivals: |
        id | v
        NULL | c
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      NULL | b
      NULL | c
  - name: delete+insert
    vars: {config: {unique_key: id}}
    replace:
      raw.arrivals: |
        id | v
        NULL | d
    expect_columns: {id: INTEGER, v: VARCHAR}
    expect: |
      id   | v
      NULL | b
      NULL | c
      NULL | d
