model: m
description: How types and names are compared.
batches:
  - name: aliases, order and quotes
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 1.5::decimal(18, 3) as price, 'a' as "Order", 1 as id, {'a': 1} as s, [1] as l
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            columns:
              - {name: id, data_type: INT}
              - {name: Order, quote: true, data_type: "varchar(3)"}
              - {name: price, data_type: numeric}
              - {name: s, data_type: "struct(a int)"}
              - {name: l, data_type: "int[]"}
    expect_columns: {id: INTEGER, Order: VARCHAR, price: 'DECIMAL(18,3)', s: STRUCT(a INTEGER), l: 'INTEGER[]'}
    expect: |
      id | Order | price | s        | l
      1  | a     | 1.500 | {'a': 1} | [1]
  - name: another scale
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 1.5::decimal(9, 2) as price
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            columns:
              - {name: price, data_type: "decimal(9, 3)"}
    expect_error: true  # This model has an enforced contract that failed.
    expect_columns: {id: INTEGER, Order: VARCHAR, price: 'DECIMAL(18,3)', s: STRUCT(a INTEGER), l: 'INTEGER[]'}
    expect: |
      id | Order | price | s        | l
      1  | a     | 1.500 | {'a': 1} | [1]
  - name: other letters
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 2 as ID
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            columns:
              - {name: id, data_type: int}
    expect_error: true  # This model has an enforced contract that failed.
    expect_columns: {id: INTEGER, Order: VARCHAR, price: 'DECIMAL(18,3)', s: STRUCT(a INTEGER), l: 'INTEGER[]'}
    expect: |
      id | Order | price | s        | l
      1  | a     | 1.500 | {'a': 1} | [1]
  - name: a bare NULL
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select null as id
    expect_columns: {id: INTEGER}
    expect: |
      id
      NULL
  - name: no type
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 3 as id
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            columns:
              - {name: id}
    expect_error: true  # Contracted models require data_type to be defined for each column. Please ensure that the column name and data_type are defined within the Y
    expect_columns: {id: INTEGER}
    expect: |
      id
      NULL
  - name: a view is checked
    files:
      models/m.sql: |
        select 'x' as id
      models/m.yml: |
        models:
          - name: m
            config: {contract: {enforced: true}}
            columns:
              - {name: id, data_type: int, constraints: [{type: not_null}]}
    expect_error: true  # This model has an enforced contract that failed.
    expect_columns: {id: INTEGER}
    expect: |
      id
      NULL
  - name: but has no constraints
    files:
      models/m.sql: |
        select null::int as id
    expect_columns: {id: INTEGER}
    expect: |
      id
      NULL
  - name: a header runs first
    files:
      models/m.sql: |
        {{ config(materialized='table', sql_header='create or replace temp macro four() as 4;') }}
        select four() as id
    expect_columns: {id: INTEGER}
    expect: |
      id
      4
  - name: incremental needs a mode
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select 5 as id
    expect_error: true  # Invalid value for on_schema_change: ignore. Models materialized as incremental with contracts enabled must set on_schema_change to 'append_n
    expect_columns: {id: INTEGER}
    expect: |
      id
      4
checks: []
