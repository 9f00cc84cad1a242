model: m
description: The agate table that run_query gives.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% call facts() %}{% raw %}
        {% set t = run_query("from (values (3, 'b', 1.5), (1, 'a', null), (2, 'b', 2.25)) t(id, site, price)") %}
        [t | length, t.rows | length, t.columns | length, t.column_names, t.row_names]
        [t[0][1], t[-1].site, t.rows[1]['price'], t.columns[1][0], t.columns['id'][-1], t.columns.site.name]
        t[0]
        t.rows[0].keys()
        t.rows[0].items()
        t.rows[0].dict().site
        [t[0].get('nope'), t[0].get('nope', 4), t[0].nope is undefined, 'b' in t[0], 'site' in t[0]]
        t[0][1:] | list
        t.rows[1:] | map(attribute='id') | list
        t.columns[0].values() | sort | join(',')
        t.columns[1].values_distinct() | sort
        t.columns[2].values_without_nulls()
        t.columns[0].values_sorted()
        t.columns[2].values_without_nulls_sorted()
        t.columns.keys()
        t.columns | map(attribute='name') | list
        t.columns.values() | map('first') | list
        t | map(attribute=0) | list
        t | selectattr('site', 'eq', 'b') | map(attribute='id') | sum
        t.rows | groupby('site') | map('first') | list
        dict(zip(t.column_names, t[0]))
        ['yes' if t else 'no', 'yes' if t.limit(0) else 'no', t is iterable, t is mapping, t[0] is sequence]
        t.limit(2).columns[0].values()
        t.limit(1, 3).columns[0].values()
        t.select(['site', 'id'])[0].values()
        t.select('site').column_names
        t.exclude(['site']).column_names
        t.order_by('id').columns[0].values()
        t.order_by('price', reverse=true).columns[0].values()
        t.distinct('site').columns[0].values()
        t.select('site').distinct() | length
        t.rename(['a', 'b', 'c']).column_names
        t.rename(column_names={'id': 'key'})[0].key
        t.columns[0] | list
        t.columns[0] | max
        t.rows.values() | length
        {% endraw %}{% endcall %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                           | printed
      ['yes' if t else 'no', 'yes' if t.limit(0) else 'no', t is iterable, t is mapping, t[0] is sequence] | ['yes', 'no', True, False, True]
      "[t | length, t.rows | length, t.columns | length, t.column_names, t.row_names]"                     | [3, 3, 3, ('id', 'site', 'price'), None]
      [t[0].get('nope'), t[0].get('nope', 4), t[0].nope is undefined, 'b' in t[0], 'site' in t[0]]         | [None, 4, True, True, False]
      [t[0][1], t[-1].site, t.rows[1]['price'], t.columns[1][0], t.columns['id'][-1], t.columns.site.name] | ['b', 'b', None, 'b', 2, 'site']
      dict(zip(t.column_names, t[0]))                                                                      | {'id': 3, 'site': 'b', 'price': Decimal('1.50')}
      "t | map(attribute=0) | list"                                                                        | [3, 1, 2]
      "t | selectattr('site', 'eq', 'b') | map(attribute='id') | sum"                                      | 5
      "t.columns | map(attribute='name') | list"                                                           | ['id', 'site', 'price']
      t.columns.keys()                                                                                     | ('id', 'site', 'price')
      "t.columns.values() | map('first') | list"                                                           | [3, 'b', Decimal('1.50')]
      "t.columns[0] | list"                                                                                | [3, 1, 2]
      "t.columns[0] | max"                                                                                 | 3
      "t.columns[0].values() | sort | join(',')"                                                           | 1,2,3
      t.columns[0].values_sorted()                                                                         | [1, 2, 3]
      "t.columns[1].values_distinct() | sort"                                                              | ['a', 'b']
      t.columns[2].values_without_nulls()                                                                  | (Decimal('1.50'), Decimal('2.25'))
      t.columns[2].values_without_nulls_sorted()                                                           | [Decimal('1.50'), Decimal('2.25')]
      t.distinct('site').columns[0].values()                                                               | (3, 1)
      t.exclude(['site']).column_names                                                                     | ('id', 'price')
      t.limit(1, 3).columns[0].values()                                                                    | (1, 2)
      t.limit(2).columns[0].values()                                                                       | (3, 1)
      t.order_by('id').columns[0].values()                                                                 | (1, 2, 3)
      t.order_by('price', reverse=true).columns[0].values()                                                | (1, 2, 3)
      t.rename(['a', 'b', 'c']).column_names                                                               | ('a', 'b', 'c')
      t.rename(column_names={'id': 'key'})[0].key                                                          | 3
      "t.rows | groupby('site') | map('first') | list"                                                     | ['a', 'b']
      "t.rows.values() | length"                                                                           | 3
      t.rows[0].dict().site                                                                                | b
      t.rows[0].items()                                                                                    | (('id', 3), ('site', 'b'), ('price', Decimal('1.50')))
      t.rows[0].keys()                                                                                     | ('id', 'site', 'price')
      "t.rows[1:] | map(attribute='id') | list"                                                            | [1, 2]
      t.select('site').column_names                                                                        | ('site',)
      "t.select('site').distinct() | length"                                                               | 2
      t.select(['site', 'id'])[0].values()                                                                 | ('b', 3)
      t[0]                                                                                                 | <agate.Row: (3, 'b', Decimal('1.50'))>
      "t[0][1:] | list"                                                                                    | ['b', Decimal('1.50')]
checks: []
