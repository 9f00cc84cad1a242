model: m
description: Named statements and their results.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% call facts() %}{% raw %}
        {% call statement('s', fetch_result=true) %}select 1 as a, 'x' as b{% endcall %}
        {% call statement('quiet') %}select 1{% endcall %}
        {% call noop_statement('noop', 'SKIP 3', 'SKIP', 3) %}not sql{% endcall %}
        load_result('s')['data']
        load_result('s').table.column_names
        load_result('s').response
        load_result('s').keys() | sort
        [load_result('quiet').data, load_result('unknown')]
        load_result('quiet').table | length
        load_result('s').response.rows_affected
        load_result('noop').response.rows_affected
        load_result('noop').response
        adapter.execute('select 5', fetch=true)[1][0][0]
        adapter.execute('select 5')[1] | length
        adapter.execute('from range(5)', fetch=true, limit=2)[1] | length
        adapter.execute('create temp table if not exists t as select 1')[0].rows_affected
        [store_result('mine', 'OK'), load_result('mine').data]
        {% endraw %}{% endcall %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                        | printed
      [load_result('quiet').data, load_result('unknown')]                               | [[], None]
      [store_result('mine', 'OK'), load_result('mine').data]                            | ['', []]
      adapter.execute('create temp table if not exists t as select 1')[0].rows_affected | None
      "adapter.execute('from range(5)', fetch=true, limit=2)[1] | length"               | 2
      "adapter.execute('select 5')[1] | length"                                         | 0
      adapter.execute('select 5', fetch=true)[1][0][0]                                  | 5
      load_result('noop').response                                                      | SKIP 3
      load_result('noop').response.rows_affected                                        | 3
      "load_result('quiet').table | length"                                             | 0
      "load_result('s').keys() | sort"                                                  | ['data', 'response', 'table']
      load_result('s').response                                                         | OK
      load_result('s').response.rows_affected                                           | None
      load_result('s').table.column_names                                               | ('a', 'b')
      load_result('s')['data']                                                          | [(1, 'x')]
  - name: a result can be loaded once
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% call statement('s', true) %}select 1{% endcall %}
        {% set first, second = load_result('s'), load_result('s') %}
        select 1 as x
    expect_error: true  # The 'statement' result named 's' has already been loaded into a variable
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                        | printed
      [load_result('quiet').data, load_result('unknown')]                               | [[], None]
      [store_result('mine', 'OK'), load_result('mine').data]                            | ['', []]
      adapter.execute('create temp table if not exists t as select 1')[0].rows_affected | None
      "adapter.execute('from range(5)', fetch=true, limit=2)[1] | length"               | 2
      "adapter.execute('select 5')[1] | length"                                         | 0
      adapter.execute('select 5', fetch=true)[1][0][0]                                  | 5
      load_result('noop').response                                                      | SKIP 3
      load_result('noop').response.rows_affected                                        | 3
      "load_result('quiet').table | length"                                             | 0
      "load_result('s').keys() | sort"                                                  | ['data', 'response', 'table']
      load_result('s').response                                                         | OK
      load_result('s').response.rows_affected                                           | None
      load_result('s').table.column_names                                               | ('a', 'b')
      load_result('s')['data']                                                          | [(1, 'x')]
  - name: commit with nothing begun
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% if execute %}{% do adapter.commit() %}{% endif %}
        select 2 as x
    expect_columns: {x: INTEGER}
    expect: |
      x
      2
  - name: commit after a statement
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% call statement() %}select 1{% endcall %}{% if execute %}{% do adapter.commit() %}{% endif %}
        select 3 as x
    expect_columns: {x: INTEGER}
    expect: |
      x
      3
  - name: a result at parse time
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select {{ run_query('select 4').columns[0].values()[0] }} as x
    expect_error: true  # 'None' has no attribute 'table'. This can happen when calling a macro that does not exist. Check for typos and/or install package dependenci
    expect_columns: {x: INTEGER}
    expect: |
      x
      3
  - name: a result at parse time is false
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% set t = run_query('select 5') %}{{ config(meta={'seen': t is none, 'text': t | string | trim}) }}
        select {{ t[0][0] if t else 0 }} as x, '{{ config.get('meta') | tojson }}' as parsed
    expect_columns: {x: INTEGER, parsed: VARCHAR}
    expect: |
      x | parsed
      5 | {"seen": false, "text": ""}
checks: []
