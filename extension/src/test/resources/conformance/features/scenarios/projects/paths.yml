model: m
description: Custom folders, ignored files and other extensions.
batches:
  - name: custom paths
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select *, {{ lib() }} as macro from {{ ref('up') }}, {{ ref('s') }}, (select id as kept from {{ ref('h') }}), {{ ref('kit', 'k') }}
      dbt_project.yml: |
        name: features
        profile: features
        model-paths: [models, ./more/models/]
        seed-paths: [data]
        macro-paths: [macros, shared]
        snapshot-paths: [history]
        packages-install-path: vendor
        models: {features: {deep: {+post_hook: "update {{ this }} set id = 2", +materialized: table}}}
      more/models/deep/up.sql: |
        select 1 as id
      data/x/s.csv: |
        a
        1
      seeds/s.csv: |
        a
        9
      shared/x/lib.sql: |
        {% macro lib() %}3{% endmacro %}
      history/h.sql: |
        {% snapshot h %}{{ config(unique_key='id', strategy='check', check_cols='all') }} select 4 as id {% endsnapshot %}
      packages.yml: |
        packages: [{local: kit}]
      vendor/kit/dbt_project.yml: |
        name: kit
        model-paths: [sql]
      vendor/kit/sql/k.sql: |
        select 5 as k
    expect_columns: {id: INTEGER, a: INTEGER, kept: INTEGER, k: INTEGER, macro: INTEGER}
    expect: |
      id | a | kept | k | macro
      2  | 1 | 4    | 5 | 3
  - name: a second file of the name
    files:
      models/old/up.sql: |
        select 7 as id
    expect_error: true  # dbt found two models with the name "up".
    expect_columns: {id: INTEGER, a: INTEGER, kept: INTEGER, k: INTEGER, macro: INTEGER}
    expect: |
      id | a | kept | k | macro
      2  | 1 | 4    | 5 | 3
  - name: which is ignored
    files:
      .dbtignore: |
        # retired
        old/
      shared/x/lib.sql: |
        {% macro lib() %}4{% endmacro %}
    expect_columns: {id: INTEGER, a: INTEGER, kept: INTEGER, k: INTEGER, macro: INTEGER}
    expect: |
      id | a | kept | k | macro
      2  | 1 | 4    | 5 | 4
  - name: a macro defined twice
    files:
      macros/again.sql: |
        {% macro lib() %}5{% endmacro %}
    expect_error: true  # dbt found multiple macros named "lib" in the project "features".
    expect_columns: {id: INTEGER, a: INTEGER, kept: INTEGER, k: INTEGER, macro: INTEGER}
    expect: |
      id | a | kept | k | macro
      2  | 1 | 4    | 5 | 4
checks: []
