model: m
description: Versions with their own files, configs and aliases, and the view of the latest.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('fee') }} {{ ref('fee', v=1) }} {{ ref('fee', v=2.5) }}
        {% call facts() %}{% raw %}
        [ref('fee'), ref('fee', v=1), ref('fee', version='2'), ref('features', 'fee', v=2.5)]
        run_query('from ' ~ ref('fee', v=1) ~ ' union all from ' ~ ref('fee') ~ ' union all from ' ~ ref('fee', v=2.5)).columns[0].values()
        {% endraw %}{% endcall %}
      models/fee_v1.sql: |
        select '{{ model.version }} {{ model.latest_version }} {{ config.get('materialized') }} {{ config.get('tags') | join }} {{ config.get('meta') | join }}' as x
      models/fee.sql: |
        select '{{ model.name }} {{ model.unique_id }} {{ config.get('materialized') }}' as x
      models/next.sql: |
        select '{{ model.fqn | join('/') }}' as x
      models/fee.yml: |
        models:
          - name: fee
            latest_version: 2
            config: {materialized: table, tags: [all], meta: {a: 1}}
            versions:
              - {v: 1, config: {alias: legacy, materialized: view, tags: [old], meta: {b: 1}}}
              - {v: 2}
              - {v: 2.5, defined_in: next}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                          | printed
      [ref('fee'), ref('fee', v=1), ref('fee', version='2'), ref('features', 'fee', v=2.5)]                                               | [<DuckDBRelation "DB"."main"."fee_v2">, <DuckDBRelation "DB"."main"."legacy">, <DuckDBRelation "DB"."main"."fee_v2">, <DuckDBRelation "DB"."main"."fee_v2_5">]
      run_query('from ' ~ ref('fee', v=1) ~ ' union all from ' ~ ref('fee') ~ ' union all from ' ~ ref('fee', v=2.5)).columns[0].values() | ('1 2 view oldall ab', 'fee model.features.fee.v2 table', 'features/fee/v2.5')
  - name: a pointer to the latest
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('fee') }}
        from main.fee
      dbt_project.yml: |
        name: features
        profile: features
        flags: {latest_version_pointer_enabled_by_default: true}
    expect_columns: {x: VARCHAR}
    expect: |
      x
      fee model.features.fee.v2 table
checks: []
