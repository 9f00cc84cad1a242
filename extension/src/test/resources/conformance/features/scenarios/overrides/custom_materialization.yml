model: m
description: Materializations that the project defines.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='ledger', pre_hook='create table if not exists main.log (n int)', post_hook='insert into main.log select count(*) from {{ this }}') }}
        select id, qty, {{ is_incremental() }} as inc from {{ stock() }}
      macros/own.sql: |
        {% materialization ledger, adapter='postgres' %}{{ exceptions.raise_compiler_error('not this one') }}{% endmaterialization %}
        {% materialization ledger, adapter='duckdb' %}
          {% set stored, target_relation = load_cached_relation(this), this.incorporate(type='table') %}
          {{ run_hooks(pre_hooks, inside_transaction=false) }}{{ run_hooks(pre_hooks) }}
          {% if stored and should_full_refresh() %}{% do adapter.drop_relation(stored) %}{% set stored = none %}{% endif %}
          {% call statement('main') %}
            {% if stored %}insert into {{ this }} select id, qty + (select sum(n) from main.log), inc from ({{ sql }})
            {% else %}{{ get_create_table_as_sql(false, target_relation, compiled_code) }}{% endif %}
          {% endcall %}
          {% do create_indexes(target_relation) if not stored %}{% do persist_docs(target_relation, model) %}
          {% do apply_grants(target_relation, config.get('grants'), should_revoke(stored, true)) %}
          {{ run_hooks(post_hooks) }}
          {% do adapter.commit() if not var('forget', false) %}
          {{ return({'relations': [target_relation]}) }}
        {% endmaterialization %}
        {% materialization ledger, default %}{{ exceptions.raise_compiler_error('nor this') }}{% endmaterialization %}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 10  | 2026-03-01
    expect_columns: {id: INTEGER, qty: INTEGER, inc: BOOLEAN}
    expect: |
      id | qty | inc
      1  | 10  | false
  - name: second
    replace:
      raw.stock: |
        id | site | qty | seen
        2  | a    | 20  | 2026-03-01
    expect_columns: {id: INTEGER, qty: INTEGER, inc: BOOLEAN}
    expect: |
      id | qty | inc
      1  | 10  | false
      2  | 21  | false
  - name: it forgets to commit
    replace:
      raw.stock: |
        id | site | qty | seen
        3  | a    | 30  | 2026-03-01
    vars: {forget: true}
    expect_columns: {id: INTEGER, qty: INTEGER, inc: BOOLEAN}
    expect: |
      id | qty | inc
      1  | 10  | false
      2  | 21  | false
  - name: full refresh
    full_refresh: true
    expect_columns: {id: INTEGER, qty: INTEGER, inc: BOOLEAN}
    expect: |
      id | qty | inc
      3  | 30  | false
  - name: an unknown materialization
    files:
      models/m.sql: |
        {{ config(materialized='nope') }} select 1 as x
    expect_error: true  # No materialization 'nope' was found for adapter duckdb! (searched types 'default' and 'duckdb')
    expect_columns: {id: INTEGER, qty: INTEGER, inc: BOOLEAN}
    expect: |
      id | qty | inc
      3  | 30  | false
checks: []
