model: m
description: dbt's cache misses a table that a hook of the same run made in a cached schema, and is strict about letter case.
batches:
  - name: a hook makes it
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('up') }}
        select {{ adapter.get_relation(this.database, 'main', 'side') is not none }} as known, {{ adapter.get_relation(this.database, 'other', 'side') is not none }} as elsewhere
      models/up.sql: |
        {{ config(materialized='table', post_hook=['create table if not exists main.side as select 1', 'create schema if not exists other', 'create table if not exists other.side as select 1']) }}
        select 1 as x
    expect_columns: {known: BOOLEAN, elsewhere: BOOLEAN}
    expect: |
      known | elsewhere
      false | true
  - name: the next run knows it
    expect_columns: {known: BOOLEAN, elsewhere: BOOLEAN}
    expect: |
      known | elsewhere
      true  | true
  - name: in other letters
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select {{ adapter.get_relation(this.database, 'main', 'SIDE') is not none }} as known
    expect_error: true  # When searching for a relation, dbt found an approximate match. Instead of guessing
    expect_columns: {known: BOOLEAN, elsewhere: BOOLEAN}
    expect: |
      known | elsewhere
      true  | true
checks: []
