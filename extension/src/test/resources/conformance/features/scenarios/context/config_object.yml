model: m
description: config.get and its kin, at parse time and in the run.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table', custom=3, explicit_none=none, post_hook=['select 1', 'select 2']) }}
        {{ config({'meta': {'owner': 'ops', 'parsed': config.get('custom', 'default')}}) }}
        {% call facts() %}{% raw %}
        [config.get('materialized'), config.get('custom'), config.get('nope'), config.get('nope', 5), config.get('nope', default=6)]
        [config.get('unique_key', 'fallback'), config.get('incremental_strategy', 'x'), config.get('alias', 'x'), config.get('sql_header', 'x')]
        [config.get('explicit_none', 'fallback'), config.get('full_refresh', 'x'), config.get('tags'), config.get('schema', 'x')]
        [config.get('owner'), config.meta_get('owner'), config.meta_get('nope', 2), config.meta_require('owner'), config.require('custom')]
        config.get('meta')
        [config.get('contract').enforced, config.get('on_schema_change'), config.get('lookback'), config.get('event_time', 'x')]
        [config.get('grants'), config.get('docs').show, config.get('persist_docs'), config.get('quoting')]
        config.get('custom', validator=validation.any(3, 4))
        config.model.name
        [config.persist_relation_docs(), config.persist_column_docs()]
        [config(custom=9), config.get('custom')]
        {% endraw %}{% endcall %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                               | printed
      [config(custom=9), config.get('custom')]                                                                                                 | ['', 3]
      [config.get('contract').enforced, config.get('on_schema_change'), config.get('lookback'), config.get('event_time', 'x')]                 | [False, 'ignore', 1, None]
      [config.get('explicit_none', 'fallback'), config.get('full_refresh', 'x'), config.get('tags'), config.get('schema', 'x')]                | [None, None, [], None]
      [config.get('grants'), config.get('docs').show, config.get('persist_docs'), config.get('quoting')]                                       | [{}, True, {}, {}]
      [config.get('materialized'), config.get('custom'), config.get('nope'), config.get('nope', 5), config.get('nope', default=6)]             | ['table', 3, None, 5, 6]
      [config.get('owner'), config.meta_get('owner'), config.meta_get('nope', 2), config.meta_require('owner'), config.require('custom')]      | [None, 'ops', 2, 'ops', 3]
      [config.get('unique_key', 'fallback'), config.get('incremental_strategy', 'x'), config.get('alias', 'x'), config.get('sql_header', 'x')] | [None, None, None, 'x']
      [config.persist_relation_docs(), config.persist_column_docs()]                                                                           | [False, False]
      config.get('custom', validator=validation.any(3, 4))                                                                                     | 3
      config.get('meta')                                                                                                                       | {'owner': 'ops', 'parsed': ''}
      config.model.name                                                                                                                        | m
  - name: a missing required one
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select '{{ config.require('nope') }}' as x
    expect_error: true  # Model 'model.features.m' does not define a required config parameter 'nope'.
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                               | printed
      [config(custom=9), config.get('custom')]                                                                                                 | ['', 3]
      [config.get('contract').enforced, config.get('on_schema_change'), config.get('lookback'), config.get('event_time', 'x')]                 | [False, 'ignore', 1, None]
      [config.get('explicit_none', 'fallback'), config.get('full_refresh', 'x'), config.get('tags'), config.get('schema', 'x')]                | [None, None, [], None]
      [config.get('grants'), config.get('docs').show, config.get('persist_docs'), config.get('quoting')]                                       | [{}, True, {}, {}]
      [config.get('materialized'), config.get('custom'), config.get('nope'), config.get('nope', 5), config.get('nope', default=6)]             | ['table', 3, None, 5, 6]
      [config.get('owner'), config.meta_get('owner'), config.meta_get('nope', 2), config.meta_require('owner'), config.require('custom')]      | [None, 'ops', 2, 'ops', 3]
      [config.get('unique_key', 'fallback'), config.get('incremental_strategy', 'x'), config.get('alias', 'x'), config.get('sql_header', 'x')] | [None, None, None, 'x']
      [config.persist_relation_docs(), config.persist_column_docs()]                                                                           | [False, False]
      config.get('custom', validator=validation.any(3, 4))                                                                                     | 3
      config.get('meta')                                                                                                                       | {'owner': 'ops', 'parsed': ''}
      config.model.name                                                                                                                        | m
checks: []
