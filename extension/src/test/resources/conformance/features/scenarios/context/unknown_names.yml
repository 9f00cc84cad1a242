model: m
description: Unknown names are blank or an error, just as in dbt.
batches:
  - name: an unknown name is blank
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'a{{ nope }}{{ this.nope }}{{ target.nope }}{{ model.nope }}' as x
    expect_columns: {x: VARCHAR}
    expect: |
      x
      a
  - name: its attribute
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'b{{ nope.more }}' as x
    expect_error: true  # 'nope' is undefined. This can happen when calling a macro that does not exist. Check for typos and/or install package dependencies with "dbt
    expect_columns: {x: VARCHAR}
    expect: |
      x
      a
  - name: calling it
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'c{{ nope() }}' as x
    expect_error: true  # 'nope' is undefined. This can happen when calling a macro that does not exist. Check for typos and/or install package dependencies with "dbt
    expect_columns: {x: VARCHAR}
    expect: |
      x
      a
  - name: an unknown filter
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'd{{ 1 | nope }}' as x
    expect_error: true  # No filter named 'nope'.
    expect_columns: {x: VARCHAR}
    expect: |
      x
      a
  - name: an unknown built-in
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'e{{ dbt.nope() }}' as x
    expect_error: true  # 'dbt.context.macros.MacroNamespace object' has no attribute 'nope'. This can happen when calling a macro that does not exist. Check for typo
    expect_columns: {x: VARCHAR}
    expect: |
      x
      a
  - name: an unknown adapter method
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'f{{ adapter.nope() }}' as x
    expect_error: true  # 'dbt.context.providers.RuntimeDatabaseWrapper object' has no attribute 'nope'. This can happen when calling a macro that does not exist. Che
    expect_columns: {x: VARCHAR}
    expect: |
      x
      a
  - name: a missing var
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'h{{ var('nope') }}' as x
    expect_error: true  # Required var 'nope' not found in config:
    expect_columns: {x: VARCHAR}
    expect: |
      x
      a
  - name: a missing var that only the parse reads
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'i{{ var('nope') if not execute }}' as x
    expect_columns: {x: VARCHAR}
    expect: |
      x
      i
  - name: a missing env var
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'j{{ env_var('NOPE') }}' as x
    expect_error: true  # Env var required but not provided: 'NOPE'
    expect_columns: {x: VARCHAR}
    expect: |
      x
      i
  - name: a secret
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'k{{ env_var('DBT_ENV_SECRET_A', 'x') }}' as x
    expect_error: true  # Secret env vars are allowed only in profiles.yml or packages.yml. Found 'DBT_ENV_SECRET_A' referenced elsewhere.
    expect_columns: {x: VARCHAR}
    expect: |
      x
      i
  - name: a missing source
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'l' as x from {{ source('raw', 'nope') }}
    expect_error: true  # Model 'model.features.m' (models/m.sql) depends on a source named 'raw.nope' which was not found
    expect_columns: {x: VARCHAR}
    expect: |
      x
      i
  - name: a macro in the model file
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% macro local() %}m{% endmacro %}select '{{ local() }}' as x
    expect_error: true  # 'local' is undefined. This can happen when calling a macro that does not exist. Check for typos and/or install package dependencies with "db
    expect_columns: {x: VARCHAR}
    expect: |
      x
      i
  - name: an unknown name in config
    files:
      models/m.sql: |
        {{ config(materialized='table', alias=nope) }}
        select 'n' as x
    expect_columns: {x: VARCHAR}
    expect: |
      x
      n
  - name: too many arguments
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'o{{ dbt.concat(['a'], 2) }}' as x
    expect_error: true  # macro 'dbt_macro__concat' takes not more than 1 argument(s)
    expect_columns: {x: VARCHAR}
    expect: |
      x
      n
  - name: ref of an unknown version
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select 'p' as x from {{ ref('m', v=3) }}
    expect_error: true  # Model 'model.features.m' (models/m.sql) depends on a node named 'm' with version '3' which was not found
    expect_columns: {x: VARCHAR}
    expect: |
      x
      n
checks: []
