model: m
description: on-run-start and on-run-end, with what they see and how they fail.
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select string_agg(what, ',' order by rowid) as log from main.log
        -- {{ ref('up') }}
      models/up.sql: |
        {{ config(schema='x') }} select {{ var('value', 1) }} as id
      dbt_project.yml: |
        name: features
        profile: features
        on-run-start:
          - create table if not exists main.log (what varchar)
          - "{{ '' }}"
          - create temp table only_here as select 1
          - "select error('start') from only_here where {{ var('start', false) }}"
          - "create or replace macro plus(a) as a + 1"
        on-run-end:
          - "insert into main.log values ('{{ results | map(attribute='node.name') | reject('in', 'features-on-run-start-0 features-on-run-start-1 features-on-run-start-2 features-on-run-start-3 features-on-run-start-4'.split()) | join('+') }} {{ results | map(attribute='status') | join('+') }} {{ schemas | sort | join('+') }} {{ this.name }}')"
          - "select error('end') where {{ var('end', false) }}"
          - insert into main.log values (plus(1))
    expect_columns: {log: VARCHAR}
    expect: |
      log
      NULL
  - name: a start hook fails
    vars: {start: true}
    expect_error: true  # features.on-run-start.3 failed, error:
    expect_columns: {log: VARCHAR}
    expect: |
      log
      NULL
  - name: an end hook fails
    vars: {end: true}
    expect_error: true  # features.on-run-end.1 failed, error:
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "up+m success+success main+main_x ,2,   ,2"
  - name: a model fails
    vars: {value: nope}
    expect_error: true  # Binder Error: Referenced column "nope" was not found because the FROM clause is missing
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "up+m success+success main+main_x ,2,   ,2"
  - name: what is left
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "up+m success+success main+main_x ,2,   ,2,up+m success+success main+main_x ,up+m error+skipped  ,2"
checks: []
