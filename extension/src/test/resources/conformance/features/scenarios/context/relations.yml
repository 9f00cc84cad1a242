model: m
description: What relations print, and their attributes and methods.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('up') }} {{ stock() }}
        {% call facts() %}{% raw %}
        {% set r = ref('up') %}
        [this, r, stock()]
        [this.type, r.type, stock().type, this.is_table, r.is_view, r.is_cte]
        [this.name, this.table, this.identifier, this.schema, this.database]
        this is mapping
        this is string
        this.metadata
        this.get('metadata', {}).get('type', '')
        this.get('nothing', 'fallback')
        this['schema']
        this.include(database=false)
        this.include(schema=false)
        this.include(false, false, true).render()
        this.quote(identifier=false)
        this.quote(database=false, schema=false).include(identifier=false)
        this.incorporate(path={'identifier': 'other'}, type='view').type
        this.incorporate(path={'schema': none, 'database': none})
        this.incorporate(include_policy={'database': false}, quote_policy={'schema': false})
        this.replace_path(schema='elsewhere')
        this.without_identifier()
        this.without_identifier().identifier
        this.information_schema()
        this.information_schema('columns')
        this.information_schema_only()
        [this.path.schema, this.path['identifier'], this.quote_policy.identifier, this.include_policy.database]
        [this == this.incorporate(), this == r, this == this | string, this == this.incorporate(type='table'), this != none]
        [r in [r], r | string in [r | string], {r: 1}[r]]
        [this.matches(schema='main'), this.matches(identifier='x'), this.matches(target.database, 'main', 'm')]
        this.quoted('a b')
        this.include(database=false) | upper
        this | replace('"', '')
        this ~ '_x'
        api.Relation.create(schema='s', identifier='t')
        api.Relation.create(identifier='t', type='view').is_view
        api.Relation.create('d', 's', 't', quote_policy={'database': false})
        api.Relation.create(database='d', schema='s').render()
        api.Relation.create(identifier='t', type=api.Relation.Table).type
        api.Relation.scd_args(['a', 'b'], 'c')
        api.Relation.add_ephemeral_prefix('x')
        adapter.Relation.create(schema='s', identifier='t')
        make_intermediate_relation(this)
        make_backup_relation(this, 'view').type
        [make_temp_relation(this).schema, make_temp_relation(this, '_x').identifier[:3]]
        load_relation(r).type
        [load_cached_relation(this), load_relation(stock()).is_table]
        get_or_create_relation(this.database, 'main', 'nope', 'table')[0]
        adapter.get_relation(database=r.database, schema=r.schema, identifier=r.identifier)
        adapter.get_relation(none, 'main', 'up')
        {% endraw %}{% endcall %}
      models/up.sql: |
        select 1 as id, 'a' as site
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                             | printed
      [load_cached_relation(this), load_relation(stock()).is_table]                                                          | [None, True]
      [make_temp_relation(this).schema, make_temp_relation(this, '_x').identifier[:3]]                                       | [None, 'm_x']
      "[r in [r], r | string in [r | string], {r: 1}[r]]"                                                                    | [True, True, 1]
      "[this == this.incorporate(), this == r, this == this | string, this == this.incorporate(type='table'), this != none]" | [True, False, False, False, True]
      [this, r, stock()]                                                                                                     | [<DuckDBRelation "DB"."main"."m">, <DuckDBRelation "DB"."main"."up">, <DuckDBRelation "DB"."raw"."stock">]
      [this.matches(schema='main'), this.matches(identifier='x'), this.matches(target.database, 'main', 'm')]                | [True, False, True]
      [this.name, this.table, this.identifier, this.schema, this.database]                                                   | ['m', 'm', 'm', 'main', 'DB']
      [this.path.schema, this.path['identifier'], this.quote_policy.identifier, this.include_policy.database]                | ['main', 'm', True, True]
      [this.type, r.type, stock().type, this.is_table, r.is_view, r.is_cte]                                                  | [None, None, None, False, False, False]
      adapter.Relation.create(schema='s', identifier='t')                                                                    | """s"".""t"""
      adapter.get_relation(database=r.database, schema=r.schema, identifier=r.identifier)                                    | """DB"".""main"".""up"""
      adapter.get_relation(none, 'main', 'up')                                                                               | None
      api.Relation.add_ephemeral_prefix('x')                                                                                 | __dbt__cte__x
      api.Relation.create('d', 's', 't', quote_policy={'database': false})                                                   | d."s"."t"
      api.Relation.create(database='d', schema='s').render()                                                                 | """d"".""s"""
      api.Relation.create(identifier='t', type='view').is_view                                                               | True
      api.Relation.create(identifier='t', type=api.Relation.Table).type                                                      | table
      api.Relation.create(schema='s', identifier='t')                                                                        | """s"".""t"""
      api.Relation.scd_args(['a', 'b'], 'c')                                                                                 | ['a', 'b', 'c']
      get_or_create_relation(this.database, 'main', 'nope', 'table')[0]                                                      | False
      load_relation(r).type                                                                                                  | view
      make_backup_relation(this, 'view').type                                                                                | view
      make_intermediate_relation(this)                                                                                       | """DB"".""main"".""m__dbt_tmp"""
      this is mapping                                                                                                        | True
      this is string                                                                                                         | False
      "this | replace('""', '')"                                                                                             | DB.main.m
      this ~ '_x'                                                                                                            | """DB"".""main"".""m""_x"
      this.get('metadata', {}).get('type', '')                                                                               | DuckDBRelation
      this.get('nothing', 'fallback')                                                                                        | fallback
      this.include(database=false)                                                                                           | """main"".""m"""
      "this.include(database=false) | upper"                                                                                 | """MAIN"".""M"""
      this.include(false, false, true).render()                                                                              | """m"""
      this.include(schema=false)                                                                                             | """DB"".""m"""
      this.incorporate(include_policy={'database': false}, quote_policy={'schema': false})                                   | main."m"
      this.incorporate(path={'identifier': 'other'}, type='view').type                                                       | view
      this.incorporate(path={'schema': none, 'database': none})                                                              | """m"""
      this.information_schema('columns')                                                                                     | """DB"".INFORMATION_SCHEMA.columns"
      this.information_schema()                                                                                              | """DB"".INFORMATION_SCHEMA"
      this.information_schema_only()                                                                                         | """DB"".INFORMATION_SCHEMA"
      this.metadata                                                                                                          | ""
      this.quote(database=false, schema=false).include(identifier=false)                                                     | DB.main
      this.quote(identifier=false)                                                                                           | """DB"".""main"".m"
      this.quoted('a b')                                                                                                     | """a b"""
      this.replace_path(schema='elsewhere')                                                                                  | """DB"".""elsewhere"".""m"""
      this.without_identifier()                                                                                              | """DB"".""main"""
      this.without_identifier().identifier                                                                                   | None
      this['schema']                                                                                                         | main
checks: []
