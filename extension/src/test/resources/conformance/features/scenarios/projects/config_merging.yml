model: m
description: How each kind of config is merged across project, YAML and model.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(tags=['c', 'a'], meta={'k': {'z': 3}}, custom={'c': 3}, grants={'+select': ['m']}, pre_hook='select 4', reset=none, persist_docs={'columns': false}) }}
        {{ config(tags='d', meta={'m': 4}, pre_hook=['select 5'], unique_key='last') }}
        {% call facts() %}{% raw %}
        [config.get('tags'), config.get('meta'), config.get('grants'), config.get('persist_docs'), config.get('custom'), config.get('bare')]
        [config.get('unique_key'), config.get('indexes'), config.get('docs').node_color, config.get('contract').alias_types, config.get('reset')]
        [pre_hooks | map(attribute='sql') | list, config.get('pre-hook')]
        {% endraw %}{% endcall %}
      dbt_project.yml: |
        name: features
        profile: features
        models:
          +tags: a
          +pre-hook: select 1
          +reset: project
          features:
            materialized: table
            bare: without a plus
            +meta: {j: 1, k: {x: 1}}
            +custom: {a: 1}
            +grants: {select: [p], insert: [p]}
            +persist_docs: {relation: false}
            +docs: {node_color: red}
            +unique_key: [a, b]
            m:
              +pre_hook: [select 2]
              +contract: {alias_types: false}
            other: {+tags: x}
      models/m.yml: |
        models:
          - name: m
            config: {tags: [b], custom: {b: 2}, pre_hook: {sql: select 3, transaction: false}, grants: {insert: q}}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                                | printed
      [config.get('tags'), config.get('meta'), config.get('grants'), config.get('persist_docs'), config.get('custom'), config.get('bare')]      | [['a', 'b', 'c', 'a', 'd'], {'j': 1, 'k': {'z': 3}, 'm': 4}, {'select': ['p', 'm'], 'insert': ['q']}, {'columns': False}, {'c': 3}, 'without a plus']
      [config.get('unique_key'), config.get('indexes'), config.get('docs').node_color, config.get('contract').alias_types, config.get('reset')] | ['last', None, 'red', False, None]
      "[pre_hooks | map(attribute='sql') | list, config.get('pre-hook')]"                                                                       | [['select 1', 'select 2', 'select 3', 'select 4', 'select 5'], None]
checks: []
