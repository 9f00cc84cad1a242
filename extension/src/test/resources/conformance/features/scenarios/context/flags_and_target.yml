model: m
description: flags, target and the other facts of an invocation.
vars: {a: [1]}
env: {E: e}
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% call facts() %}{% raw %}
        [flags.FULL_REFRESH, flags.WHICH, flags.STORE_FAILURES, flags.EMPTY, flags.FAIL_FAST, flags.NOPE]
        [target.name, target.type, target.schema, target.threads, target.profile_name, target['target_name'], target.get('nope', 1)]
        [invocation_args_dict.which, invocation_args_dict.vars, invocation_args_dict.get('full_refresh')]
        [invocation_id | length, run_started_at.tzinfo, dbt_version]
        [should_full_refresh(), is_incremental(), should_store_failures()]
        [var('a'), var('nope', none), var.has_var('a'), env_var('E'), env_var('NOPE', 5)]
        [log('x'), print(''), exceptions.warn('careful'), local_md5('a')]
        [adapter.type(), adapter.quote('a'), adapter.quote_as_configured('a', 'schema'), adapter.quote_seed_column('a', false)]
        [context['ref'] is callable, context.get('nope'), 'stock' in context, builtins.ref is callable, features.stock is defined]
        [dbt.nope is defined, dbt.concat is defined, dbt.duckdb__dateadd is defined, nope is defined]
        {% endraw %}{% endcall %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                   | printed
      [adapter.type(), adapter.quote('a'), adapter.quote_as_configured('a', 'schema'), adapter.quote_seed_column('a', false)]      | ['duckdb', '"a"', '"a"', 'a']
      [context['ref'] is callable, context.get('nope'), 'stock' in context, builtins.ref is callable, features.stock is defined]   | [True, None, True, True, True]
      [dbt.nope is defined, dbt.concat is defined, dbt.duckdb__dateadd is defined, nope is defined]                                | [False, True, True, False]
      [flags.FULL_REFRESH, flags.WHICH, flags.STORE_FAILURES, flags.EMPTY, flags.FAIL_FAST, flags.NOPE]                            | [False, 'build', False, False, False, Undefined]
      [invocation_args_dict.which, invocation_args_dict.vars, invocation_args_dict.get('full_refresh')]                            | ['build', {'a': [1]}, None]
      "[invocation_id | length, run_started_at.tzinfo, dbt_version]"                                                               | [36, <UTC>, '1.12.6']
      [log('x'), print(''), exceptions.warn('careful'), local_md5('a')]                                                            | ['', '', '', '0cc175b9c0f1b6a831c399e269772661']
      [should_full_refresh(), is_incremental(), should_store_failures()]                                                           | [False, False, False]
      [target.name, target.type, target.schema, target.threads, target.profile_name, target['target_name'], target.get('nope', 1)] | ['dev', 'duckdb', 'main', 1, 'features', 'dev', 1]
      [var('a'), var('nope', none), var.has_var('a'), env_var('E'), env_var('NOPE', 5)]                                            | [[1], None, True, 'e', 5]
  - name: full refresh
    full_refresh: true
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                   | printed
      [adapter.type(), adapter.quote('a'), adapter.quote_as_configured('a', 'schema'), adapter.quote_seed_column('a', false)]      | ['duckdb', '"a"', '"a"', 'a']
      [context['ref'] is callable, context.get('nope'), 'stock' in context, builtins.ref is callable, features.stock is defined]   | [True, None, True, True, True]
      [dbt.nope is defined, dbt.concat is defined, dbt.duckdb__dateadd is defined, nope is defined]                                | [False, True, True, False]
      [flags.FULL_REFRESH, flags.WHICH, flags.STORE_FAILURES, flags.EMPTY, flags.FAIL_FAST, flags.NOPE]                            | [True, 'build', False, False, False, Undefined]
      [invocation_args_dict.which, invocation_args_dict.vars, invocation_args_dict.get('full_refresh')]                            | ['build', {'a': [1]}, True]
      "[invocation_id | length, run_started_at.tzinfo, dbt_version]"                                                               | [36, <UTC>, '1.12.6']
      [log('x'), print(''), exceptions.warn('careful'), local_md5('a')]                                                            | ['', '', '', '0cc175b9c0f1b6a831c399e269772661']
      [should_full_refresh(), is_incremental(), should_store_failures()]                                                           | [True, False, False]
      [target.name, target.type, target.schema, target.threads, target.profile_name, target['target_name'], target.get('nope', 1)] | ['dev', 'duckdb', 'main', 1, 'features', 'dev', 1]
      [var('a'), var('nope', none), var.has_var('a'), env_var('E'), env_var('NOPE', 5)]                                            | [[1], None, True, 'e', 5]
checks: []
