model: m
description: Files named .sql.j2 count only when a flag says so.
batches:
  - name: without the flag
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select {{ lib is defined }} as x
      macros/lib.sql.jinja: |
        {% macro lib() %}3{% endmacro %}
    expect_columns: {x: BOOLEAN}
    expect: |
      x
      false
  - name: with it
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select {{ lib() }} as x, * from {{ ref('up') }}
      dbt_project.yml: |
        name: features
        profile: features
        flags: {allow_jinja_file_extensions: true}
      models/up.sql.j2: |
        select 1 as id
    expect_columns: {x: INTEGER, id: INTEGER}
    expect: |
      x | id
      3 | 1
checks: []
