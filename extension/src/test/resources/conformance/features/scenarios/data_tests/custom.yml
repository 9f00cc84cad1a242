model: m
description: Generic tests of the project and of a package, and singular tests.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: clean
    files:
      models/m.sql: |
        {{ config(materialized='incremental') }}
        select * from {{ stock() }}
      models/m.yml: |
        models:
          - name: m
            data_tests:
              - kit.few: {arguments: {most: "{{ var('most', 3) }}"}}
            columns:
              - name: qty
                data_tests:
                  - positive
                  - gentle
                  - unique
                  - within: {arguments: {bounds: {low: 0, high: "var('high', 5)"}}}
      tests/generic/positive.sql: |
        {% test positive(model, column_name) %}from {{ model }} where {{ column_name }} <= 0{% endtest %}
      macros/tests.sql: |
        {% test gentle(model, column_name) %}{{ config(severity='warn') }} from {{ model }}{% endtest %}
        {% macro test_within(model, column_name, bounds) %}from {{ model }} where {{ column_name }} not between {{ bounds.low }} and {{ bounds.high + 1 }}{% endmacro %}
        {% test unique(model, column_name) %}select 1 from {{ model }} group by {{ column_name }} having count(*) > 1{% endtest %}
        {% macro the_model() %}{{ return(ref('m')) }}{% endmacro %}
      packages.yml: |
        packages: [{local: kit}]
      dbt_packages/kit/dbt_project.yml: |
        name: kit
      dbt_packages/kit/macros/few.sql: |
        {% test few(model, most) %}from {{ model }} offset {{ most }}{% endtest %}
      tests/no_d.sql: |
        {{ config(error_if='>1') }} from {{ ref('m') }} where site = 'd'
      tests/deep/by_helper.sql: |
        select 1 where (select count(*) > 2 as b from {{ the_model() }})
      tests/of_another.sql: |
        from {{ stock() }}
      tests/described.sql: |
        from {{ ref('m') }}
      tests/tests.yml: |
        data_tests: [{name: described, config: {enabled: false}}]
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
        2  | b    | 2   | 2026-03-01
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id | site | qty | seen
      1  | a    | 1   | 2026-03-01 00:00:00
      2  | b    | 2   | 2026-03-01 00:00:00
  - name: dirty
    replace:
      raw.stock: |
        id   | site | qty  | seen
        1    | a    | 1    | 2026-03-01
        1    | a    | NULL | 2026-03-01
        3    | c    | -1   | 2026-03-01
        3    | NULL | NULL | 2026-03-01
        NULL | d    | 9    | 2026-03-01
        NULL | d    | 9    | 2026-03-01
    full_refresh: true
    expect_columns: {id: INTEGER, site: VARCHAR, qty: INTEGER, seen: TIMESTAMP}
    expect: |
      id   | site | qty  | seen
      1    | a    | 1    | 2026-03-01 00:00:00
      1    | a    | NULL | 2026-03-01 00:00:00
      3    | c    | -1   | 2026-03-01 00:00:00
      3    | NULL | NULL | 2026-03-01 00:00:00
      NULL | d    | 9    | 2026-03-01 00:00:00
      NULL | d    | 9    | 2026-03-01 00:00:00
checks: [passesDbtTests]
