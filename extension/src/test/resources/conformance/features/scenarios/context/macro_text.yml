model: m
description: The text of built-in macros, where templates go on to work with it.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% call facts() %}{% raw %}
        [dbt.type_string(), dbt.type_int(), dbt.type_bigint(), dbt.type_float(), dbt.type_numeric(), dbt.type_boolean(), dbt.type_timestamp()]
        [dbt.current_timestamp(), dbt.current_timestamp_backcompat() | trim, snapshot_get_time() | trim, snapshot_string_as_time('2026-01-01') | trim]
        [dbt.concat(['a', 'b']), dbt.string_literal('a'), dbt.hash('a'), dbt.except() | trim, dbt.intersect() | trim]
        [incremental_validate_on_schema_change('odd'), incremental_validate_on_schema_change('fail'), get_true_sql() | trim]
        [generate_schema_name('x', model) | trim, generate_alias_name(none, model) | trim, generate_database_name(none, model) | trim, generate_schema_name_for_env('x', model) | trim]
        [fromjson(after_commit('a')), fromjson(in_transaction('b'))]
        run_query('select ' ~ snapshot_hash_arguments(['1', 'null']))[0][0]
        run_query(get_limit_subquery_sql('from range(5)', 2)) | length
        run_query(get_empty_subquery_sql('select 1 as a')).column_names
        [normalize_incremental_predicates('a'), normalize_incremental_predicates(none)]
        get_where_subquery(this)
        should_revoke(none, true)
        {% endraw %}{% endcall %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                                                                        | printed
      "[dbt.concat(['a', 'b']), dbt.string_literal('a'), dbt.hash('a'), dbt.except() | trim, dbt.intersect() | trim]"                                                                   | "['a || b', ""'a'"", 'md5(cast(a as TEXT))', 'except', 'intersect']"
      "[dbt.current_timestamp(), dbt.current_timestamp_backcompat() | trim, snapshot_get_time() | trim, snapshot_string_as_time('2026-01-01') | trim]"                                  | ['now()', 'current_timestamp::timestamp', 'now()::timestamp', "'2026-01-01'::timestamp"]
      [dbt.type_string(), dbt.type_int(), dbt.type_bigint(), dbt.type_float(), dbt.type_numeric(), dbt.type_boolean(), dbt.type_timestamp()]                                            | ['TEXT', 'integer', 'bigint', 'float', 'numeric(28,6)', 'boolean', 'timestamp']
      [fromjson(after_commit('a')), fromjson(in_transaction('b'))]                                                                                                                      | [{'sql': 'a', 'transaction': False}, {'sql': 'b', 'transaction': True}]
      "[generate_schema_name('x', model) | trim, generate_alias_name(none, model) | trim, generate_database_name(none, model) | trim, generate_schema_name_for_env('x', model) | trim]" | ['main_x', 'm', 'DB', 'main']
      "[incremental_validate_on_schema_change('odd'), incremental_validate_on_schema_change('fail'), get_true_sql() | trim]"                                                            | ['ignore', 'fail', 'TRUE']
      [normalize_incremental_predicates('a'), normalize_incremental_predicates(none)]                                                                                                   | [['a'], []]
      get_where_subquery(this)                                                                                                                                                          | """DB"".""main"".""m"""
      run_query('select ' ~ snapshot_hash_arguments(['1', 'null']))[0][0]                                                                                                               | 77529b68d130d125ff07a534a7b69adb
      run_query(get_empty_subquery_sql('select 1 as a')).column_names                                                                                                                   | ('a',)
      "run_query(get_limit_subquery_sql('from range(5)', 2)) | length"                                                                                                                  | 2
      should_revoke(none, true)                                                                                                                                                         | False
checks: []
