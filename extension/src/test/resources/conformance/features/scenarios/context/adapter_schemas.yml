model: m
description: What the adapter knows of schemas and relations, and how it changes them.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('up') }} {{ stock() }}
        {% call facts() %}{% raw %}
        [adapter.check_schema_exists(target.database, 'raw'), adapter.check_schema_exists(target.database, 'hollow'), adapter.check_schema_exists(target.database, 'nope')]
        check_schema_exists(this.information_schema(), 'hollow')[0][0]
        list_schemas(target.database).columns[0].values() | sort
        list_relations_without_caching(stock()) | map('list') | list
        [adapter.already_exists('raw', 'stock'), adapter.already_exists('raw', 'nope')]
        {% set a = api.Relation.create(target.database, 'made', 'a', 'table') %}{% set b = a.incorporate(path={'identifier': 'b'}) %}
        [adapter.create_schema(a), run_query('create table ' ~ a ~ ' as select 1 as x') is none]
        adapter.get_relation(a.database, 'made', 'a')
        [adapter.rename_relation(a, b), adapter.truncate_relation(b), run_query('from ' ~ b) | length]
        [adapter.drop_relation(b), adapter.get_relation(a.database, 'made', 'b')]
        [adapter.drop_schema(a), adapter.check_schema_exists(target.database, 'made')]
        [adapter.is_motherduck(), adapter.is_ducklake(this), adapter.disable_transactions(), adapter.escape_sql_string("it's")]
        adapter.expand_target_column_types(stock(), stock())
        adapter.valid_incremental_strategies() | sort
        adapter.nope is defined
        {% endraw %}{% endcall %}
      models/up.sql: |
        select 1 as id, 'a' as site
    sql: create schema hollow
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                                                          | printed
      [adapter.already_exists('raw', 'stock'), adapter.already_exists('raw', 'nope')]                                                                                     | [True, False]
      [adapter.check_schema_exists(target.database, 'raw'), adapter.check_schema_exists(target.database, 'hollow'), adapter.check_schema_exists(target.database, 'nope')] | [True, True, False]
      [adapter.create_schema(a), run_query('create table ' ~ a ~ ' as select 1 as x') is none]                                                                            | [None, False]
      [adapter.drop_relation(b), adapter.get_relation(a.database, 'made', 'b')]                                                                                           | [None, None]
      [adapter.drop_schema(a), adapter.check_schema_exists(target.database, 'made')]                                                                                      | [None, False]
      [adapter.is_motherduck(), adapter.is_ducklake(this), adapter.disable_transactions(), adapter.escape_sql_string("it's")]                                             | [False, False, False, "it''s"]
      "[adapter.rename_relation(a, b), adapter.truncate_relation(b), run_query('from ' ~ b) | length]"                                                                    | [None, None, 0]
      adapter.expand_target_column_types(stock(), stock())                                                                                                                | None
      adapter.get_relation(a.database, 'made', 'a')                                                                                                                       | """DB"".""made"".""a"""
      adapter.nope is defined                                                                                                                                             | False
      "adapter.valid_incremental_strategies() | sort"                                                                                                                     | ['append', 'delete+insert', 'merge', 'microbatch']
      check_schema_exists(this.information_schema(), 'hollow')[0][0]                                                                                                      | 1
      "list_relations_without_caching(stock()) | map('list') | list"                                                                                                      | [['DB', 'stock', 'raw', 'table']]
      "list_schemas(target.database).columns[0].values() | sort"                                                                                                          | ['hollow', 'main', 'raw']
checks: []
