model: m
description: The graph of the project.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('up') }} {{ stock() }}
        {% call facts() %}{% raw %}
        graph.nodes.values() | rejectattr('resource_type', 'eq', 'test') | map(attribute='unique_id') | sort
        graph.nodes.values() | selectattr('resource_type', 'eq', 'model') | selectattr('config.materialized', 'eq', 'view') | map(attribute='name') | list
        graph.nodes.values() | selectattr('resource_type', 'eq', 'test') | map(attribute='name') | sort
        graph.nodes.values() | selectattr('test_metadata') | map(attribute='test_metadata.name') | sort
        graph.nodes.values() | selectattr('test_metadata') | map(attribute='column_name') | list
        graph.nodes.values() | selectattr('test_metadata') | map(attribute='attached_node') | list
        graph.nodes.values() | selectattr('resource_type', 'eq', 'test') | map(attribute='depends_on.nodes') | list
        graph.nodes['model.features.up'].tags
        graph.nodes['model.features.up'].columns.id.name
        graph.nodes['model.features.m'].depends_on.nodes | sort
        graph.nodes['seed.features.codes'].config.materialized
        [graph.nodes['seed.features.codes'].path, graph.nodes['model.features.up'].path, graph.nodes['model.features.up'].fqn]
        graph.sources.keys() | list
        {% set s = graph.sources.values() | first %}
        [s.name, s.source_name, s.schema, s.identifier, s.database, s.relation_name, s.config.event_time, s.tags, s.meta, s.loader]
        [graph.exposures | list, graph.metrics | length]
        {% endraw %}{% endcall %}
      models/deep/up.sql: |
        {{ config(tags='t') }} select 1 as id
      models/off.sql: |
        {{ config(enabled=false) }} select 1
      seeds/codes.csv: |
        a
        1
      tests/no_big.sql: |
        from {{ ref('up') }} where id > 5
      models/up.yml: |
        models:
          - name: up
            columns:
              - {name: id, data_tests: [unique, not_null]}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                                           | printed
      "[graph.exposures | list, graph.metrics | length]"                                                                                                   | [[], 0]
      [graph.nodes['seed.features.codes'].path, graph.nodes['model.features.up'].path, graph.nodes['model.features.up'].fqn]                               | ['codes.csv', 'deep/up.sql', ['features', 'deep', 'up']]
      [s.name, s.source_name, s.schema, s.identifier, s.database, s.relation_name, s.config.event_time, s.tags, s.meta, s.loader]                          | ['stock', 'raw', 'raw', 'stock', 'DB', '"DB"."raw"."stock"', 'seen', [], {}, '']
      "graph.nodes.values() | rejectattr('resource_type', 'eq', 'test') | map(attribute='unique_id') | sort"                                               | ['model.features.m', 'model.features.up', 'seed.features.codes']
      "graph.nodes.values() | selectattr('resource_type', 'eq', 'model') | selectattr('config.materialized', 'eq', 'view') | map(attribute='name') | list" | ['up']
      "graph.nodes.values() | selectattr('resource_type', 'eq', 'test') | map(attribute='depends_on.nodes') | list"                                        | [['model.features.up'], ['model.features.up'], ['model.features.up']]
      "graph.nodes.values() | selectattr('resource_type', 'eq', 'test') | map(attribute='name') | sort"                                                    | ['no_big', 'not_null_up_id', 'unique_up_id']
      "graph.nodes.values() | selectattr('test_metadata') | map(attribute='attached_node') | list"                                                         | ['model.features.up', 'model.features.up']
      "graph.nodes.values() | selectattr('test_metadata') | map(attribute='column_name') | list"                                                           | ['id', 'id']
      "graph.nodes.values() | selectattr('test_metadata') | map(attribute='test_metadata.name') | sort"                                                    | ['not_null', 'unique']
      "graph.nodes['model.features.m'].depends_on.nodes | sort"                                                                                            | ['model.features.up', 'source.features.raw.stock']
      graph.nodes['model.features.up'].columns.id.name                                                                                                     | id
      graph.nodes['model.features.up'].tags                                                                                                                | ['t']
      graph.nodes['seed.features.codes'].config.materialized                                                                                               | seed
      "graph.sources.keys() | list"                                                                                                                        | ['source.features.raw.stock']
checks: []
