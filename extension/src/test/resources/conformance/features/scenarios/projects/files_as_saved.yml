model: m
description: Project files with a byte order mark, and with Windows line ends.
batches:
  - name: CRLF
    files:
      models/m.sql: "{{ config(materialized='table') }}\r\n-- note\r\nselect *, length('a\r\nb') as with_jinja, {{ twice('a') }} as doubled from {{ ref('s') }}, {{ ref('up') }}\r\n"
      models/up.sql: "select length('a\r\nb') as without_jinja\r\n"
      seeds/s.csv: "a,b\r\n1,x\r\n2,\r\n"
      macros/own.sql: "{% macro twice(x) %}\r\n{{ x }} * 2\r\n{% endmacro %}\r\n"
    expect_columns: {a: INTEGER, b: VARCHAR, without_jinja: BIGINT, with_jinja: BIGINT, doubled: INTEGER}
    expect: |
      a | b    | without_jinja | with_jinja | doubled
      1 | x    | 4             | 3          | 2
      2 | NULL | 4             | 3          | 4
  - name: a mark in a seed, a macro file and YAML
    files:
      seeds/s.csv: "\uFEFFa,b\r\n3,y\r\n"
      macros/own.sql: "\uFEFF{% macro twice(x) %}{{ x }} * 3{% endmacro %}"
      models/m.yml: "\uFEFFmodels:\r\n  - name: m\r\n    config: {post_hook: \"update {{ this }} set b = upper(b)\"}\r\n"
      dbt_project.yml: "\uFEFFname: features\r\nprofile: features\r\n"
    full_refresh: true
    expect_columns: {a: INTEGER, b: VARCHAR, without_jinja: BIGINT, with_jinja: BIGINT, doubled: INTEGER}
    expect: |
      a | b | without_jinja | with_jinja | doubled
      3 | Y | 4             | 3          | 9
  - name: a mark in a model
    files:
      models/m.sql: "\uFEFF{{ config(materialized='table') }}\nselect 'z' as b"
    expect_columns: {b: VARCHAR}
    expect: |
      b
      Z
  - name: a mark before with, and an ephemeral parent
    files:
      models/m.yml: null
      models/m.sql: "\uFEFFwith c as (from {{ ref('up') }}) select * from c"
      models/up.sql: |
        {{ config(materialized='ephemeral') }} select 'e' as b
    expect_columns: {b: VARCHAR}
    expect: |
      b
      e
  - name: a final semicolon
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'q' as b;
    expect_error: true  # Parser Error: syntax error at or near ";"
    expect_columns: {b: VARCHAR}
    expect: |
      b
      e
  - name: a final comment
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'r' as b -- done
    expect_columns: {b: VARCHAR}
    expect: |
      b
      r
checks: []
