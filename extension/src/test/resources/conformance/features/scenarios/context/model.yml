model: m
description: The model dictionary.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table', tags=['b'], custom=[1, none], post_hook='select 1', unique_key='id') }}
        -- depends_on: {{ ref('up') }} {{ stock() }}
        {% call facts() %}{% raw %}
        [model.name, model.alias, model.schema, model.database, model.unique_id, model.package_name, model.resource_type | string]
        [model.path, model.original_file_path, model.patch_path, model.fqn]
        model.relation_name
        [model.tags | sort, model.meta, model.description, model.language, model.access | string, model.group, model.version]
        [model.config.materialized, model.config['unique_key'], model.config.tags, model.config.meta, model.config.custom, model.config.get('nope', 1)]
        [model.config.on_schema_change, model.config.contract.enforced, model.config.full_refresh, model.config.incremental_strategy]
        model.config['post-hook']
        model.depends_on.nodes | sort
        model.refs
        model.sources
        model.columns.keys() | list
        [model.columns.expression.description, model.columns.expression.meta, model.columns.expression.tags, model.columns.expression.data_type]
        [model.columns.printed.data_type, model.columns.printed.constraints, model.columns.printed.config.meta, model.columns.printed.get('quote')]
        [model.contract.enforced, model.constraints, model.batch, model.get('batch')]
        model.raw_code[:12]
        [database, schema, this.name, project_name, execute]
        [post_hooks, pre_hooks]
        selected_resources | sort
        {% endraw %}{% endcall %}
      models/up.sql: |
        select 1 as id, 'a' as site
      models/m.yml: |
        models:
          - name: m
            description: Made for {{ target.name }}. {{ doc('about') }}
            config: {tags: a, meta: {owner: ops}}
            columns:
              - name: expression
                description: "{{ var('unset', 'Plain') }} text"
                config: {meta: {pii: true}, tags: [x]}
              - {name: printed, data_type: varchar}
      models/docs.md: |
        {% docs about %}
        About it.
        {% enddocs %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                                      | printed
      [database, schema, this.name, project_name, execute]                                                                                            | ['DB', 'main', 'm', 'features', True]
      [model.columns.expression.description, model.columns.expression.meta, model.columns.expression.tags, model.columns.expression.data_type]        | ['Plain text', {'pii': True}, ['x'], Undefined]
      [model.columns.printed.data_type, model.columns.printed.constraints, model.columns.printed.config.meta, model.columns.printed.get('quote')]     | ['varchar', [], {}, None]
      [model.config.materialized, model.config['unique_key'], model.config.tags, model.config.meta, model.config.custom, model.config.get('nope', 1)] | ['table', 'id', ['a', 'b'], {'owner': 'ops'}, [1, None], 1]
      [model.config.on_schema_change, model.config.contract.enforced, model.config.full_refresh, model.config.incremental_strategy]                   | ['ignore', False, Undefined, Undefined]
      [model.contract.enforced, model.constraints, model.batch, model.get('batch')]                                                                   | [False, [], Undefined, None]
      "[model.name, model.alias, model.schema, model.database, model.unique_id, model.package_name, model.resource_type | string]"                    | ['m', 'm', 'main', 'DB', 'model.features.m', 'features', 'model']
      [model.path, model.original_file_path, model.patch_path, model.fqn]                                                                             | ['m.sql', 'models/m.sql', 'features://models/m.yml', ['features', 'm']]
      "[model.tags | sort, model.meta, model.description, model.language, model.access | string, model.group, model.version]"                         | [['a', 'b'], {'owner': 'ops'}, 'Made for dev. About it.', 'sql', 'protected', Undefined, Undefined]
      [post_hooks, pre_hooks]                                                                                                                         | [[{'sql': 'select 1', 'transaction': True}], []]
      "model.columns.keys() | list"                                                                                                                   | ['expression', 'printed']
      model.config['post-hook']                                                                                                                       | [{'sql': 'select 1', 'transaction': True}]
      "model.depends_on.nodes | sort"                                                                                                                 | ['model.features.up', 'source.features.raw.stock']
      model.raw_code[:12]                                                                                                                             | {{ config(ma
      model.refs                                                                                                                                      | [{'name': 'up'}]
      model.relation_name                                                                                                                             | """DB"".""main"".""m"""
      model.sources                                                                                                                                   | [['raw', 'stock']]
      "selected_resources | sort"                                                                                                                     | ['model.features.m', 'model.features.up']
checks: []
