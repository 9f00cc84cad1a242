model: m
description: Column objects, from a relation, from a query and made by a template.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('up') }} {{ stock() }}
        {% call facts() %}{% raw %}
        {% set c = adapter.get_columns_in_relation(ref('up')) %}
        c | map(attribute='name') | list
        c | map(attribute='quoted') | join(',')
        c | map(attribute='dtype') | list
        c | map(attribute='data_type') | list
        c | map(attribute='char_size') | unique | list
        [c[2].numeric_precision, c[2].numeric_scale, c[2].is_numeric(), c[2].is_number(), c[2].is_float()]
        [c[0].is_integer(), c[1].is_string(), c[3].is_float(), c[4].is_number(), c[5].is_number(), c[6].is_struct()]
        [c[1].string_size(), c[1].can_expand_to(c[1]), c[0].can_expand_to(c[4])]
        [c[0].literal(5), c[1].literal("'x'"), c[0]['name'], c[0].column]
        c[0]
        c[:2]
        [c[0] == c[0], c[0] == c[1], c[0] in adapter.get_columns_in_relation(ref('up'))]
        c[6].fields | map(attribute='name') | list
        c[6].flatten() | map(attribute='name') | list
        c[0].flatten() | map(attribute='dtype') | list
        adapter.get_column_schema_from_query('select * from ' ~ ref('up')) | map(attribute='name') | list
        get_column_schema_from_query('select 1 as a, 2.0 as b') | map(attribute='data_type') | list
        get_columns_in_query('select * from ' ~ ref('up'))
        get_columns_in_query('select 1 as a, 2 as a')
        adapter.get_missing_columns(stock(), ref('up')) | map(attribute='name') | list
        diff_columns(c, adapter.get_columns_in_relation(stock())) | length
        get_quoted_csv(c[:2] | map(attribute='name'))
        get_merge_update_columns(none, ['ID', 'list'], c[:3])
        adapter.get_columns_in_relation(this)
        api.Column('a', 'varchar', 10).data_type
        api.Column('a', 'numeric', numeric_precision=12, numeric_scale=4).data_type
        [api.Column('a', 'text').string_size(), api.Column('a', 'varchar', 10).string_size()]
        api.Column('a', 'varchar', 10).can_expand_to(api.Column('a', 'varchar', 20))
        api.Column.create('a', 'string').dtype
        api.Column.from_description('a', 'varchar(20)').char_size
        api.Column.from_description('a', 'numeric(10, 2)').data_type
        [api.Column.string_type(5), api.Column.numeric_type('numeric', 5, 1), api.Column.numeric_type('numeric', none, 1)]
        [api.Column.translate_type('string'), api.Column.translate_type('float'), api.Column.translate_type('Integer')]
        {% endraw %}{% endcall %}
      models/up.sql: |
        select 1 as id, 'a' as "Site Name", 1.5::decimal(9, 2) as price, 2.5::double as ratio, 1::hugeint as big, [1] as list,
          {'a': 1, 'b': {'c': 'x', 'd': 2.5::decimal(4, 1)}} as nested, date '2026-01-01' as day, true as flag
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                         | printed
      [api.Column('a', 'text').string_size(), api.Column('a', 'varchar', 10).string_size()]                              | [256, 10]
      [api.Column.string_type(5), api.Column.numeric_type('numeric', 5, 1), api.Column.numeric_type('numeric', none, 1)] | ['character varying(5)', 'numeric(5,1)', 'numeric']
      [api.Column.translate_type('string'), api.Column.translate_type('float'), api.Column.translate_type('Integer')]    | ['TEXT', 'float', 'Integer']
      [c[0] == c[0], c[0] == c[1], c[0] in adapter.get_columns_in_relation(ref('up'))]                                   | [True, False, True]
      [c[0].is_integer(), c[1].is_string(), c[3].is_float(), c[4].is_number(), c[5].is_number(), c[6].is_struct()]       | [True, True, True, True, False, True]
      [c[0].literal(5), c[1].literal("'x'"), c[0]['name'], c[0].column]                                                  | ['5::INTEGER', "'x'::character varying(256)", 'id', 'id']
      [c[1].string_size(), c[1].can_expand_to(c[1]), c[0].can_expand_to(c[4])]                                           | [256, False, False]
      [c[2].numeric_precision, c[2].numeric_scale, c[2].is_numeric(), c[2].is_number(), c[2].is_float()]                 | [None, None, False, False, False]
      "adapter.get_column_schema_from_query('select * from ' ~ ref('up')) | map(attribute='name') | list"                | ['id', 'Site Name', 'price', 'ratio', 'big', 'list', 'nested.a', 'nested.b.c', 'nested.b.d', 'day', 'flag']
      adapter.get_columns_in_relation(this)                                                                              | []
      "adapter.get_missing_columns(stock(), ref('up')) | map(attribute='name') | list"                                   | ['site', 'qty', 'seen']
      api.Column('a', 'numeric', numeric_precision=12, numeric_scale=4).data_type                                        | numeric(12,4)
      api.Column('a', 'varchar', 10).can_expand_to(api.Column('a', 'varchar', 20))                                       | True
      api.Column('a', 'varchar', 10).data_type                                                                           | character varying(10)
      api.Column.create('a', 'string').dtype                                                                             | TEXT
      api.Column.from_description('a', 'numeric(10, 2)').data_type                                                       | numeric(10,2)
      api.Column.from_description('a', 'varchar(20)').char_size                                                          | 20
      "c | map(attribute='char_size') | unique | list"                                                                   | [None]
      "c | map(attribute='data_type') | list"                                                                            | ['INTEGER', 'character varying(256)', 'DECIMAL(9,2)', 'DOUBLE', 'HUGEINT', 'INTEGER[]', 'STRUCT(a INTEGER, b STRUCT(c VARCHAR, d DECIMAL(4,1)))', 'DATE', 'BOOLEAN']
      "c | map(attribute='dtype') | list"                                                                                | ['INTEGER', 'VARCHAR', 'DECIMAL(9,2)', 'DOUBLE', 'HUGEINT', 'INTEGER[]', 'STRUCT(a INTEGER, b STRUCT(c VARCHAR, d DECIMAL(4,1)))', 'DATE', 'BOOLEAN']
      "c | map(attribute='name') | list"                                                                                 | ['id', 'Site Name', 'price', 'ratio', 'big', 'list', 'nested', 'day', 'flag']
      "c | map(attribute='quoted') | join(',')"                                                                          | """id"",""Site Name"",""price"",""ratio"",""big"",""list"",""nested"",""day"",""flag"""
      c[0]                                                                                                               | DuckDBColumn(column='id', dtype='INTEGER', char_size=None, numeric_precision=None, numeric_scale=None, fields=[])
      "c[0].flatten() | map(attribute='dtype') | list"                                                                   | ['INTEGER']
      "c[6].fields | map(attribute='name') | list"                                                                       | ['a', 'b']
      "c[6].flatten() | map(attribute='name') | list"                                                                    | ['nested.a', 'nested.b.c', 'nested.b.d']
      c[:2]                                                                                                              | [DuckDBColumn(column='id', dtype='INTEGER', char_size=None, numeric_precision=None, numeric_scale=None, fields=[]), DuckDBColumn(column='Site Name', dtype='VARCHAR', char_size=None, numeric_precision=None, numeric_scale=None, fields=[])]
      "diff_columns(c, adapter.get_columns_in_relation(stock())) | length"                                               | 8
      "get_column_schema_from_query('select 1 as a, 2.0 as b') | map(attribute='data_type') | list"                      | ['INTEGER', 'DECIMAL(2,1)']
      get_columns_in_query('select * from ' ~ ref('up'))                                                                 | ['id', 'Site Name', 'price', 'ratio', 'big', 'list', 'nested', 'day', 'flag']
      get_columns_in_query('select 1 as a, 2 as a')                                                                      | ['a', 'a_1']
      get_merge_update_columns(none, ['ID', 'list'], c[:3])                                                              | ['"Site Name"', '"price"']
      "get_quoted_csv(c[:2] | map(attribute='name'))"                                                                    | """id"", ""Site Name"""
checks: []
