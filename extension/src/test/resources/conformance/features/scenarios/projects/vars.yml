model: m
description: Where a var comes from, and what it can hold.
batches:
  - name: scopes
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        -- depends_on: {{ ref('kit_model') }}
        {% call facts() %}{% raw %}
        [var('a'), var('b'), var('c'), var('nothing', 'fallback'), var('list'), var('day'), var('text')]
        [var('rendered'), var('number') + 1, var('features', 'no'), var('kit', 'no'), var('only_kit', 'unseen')]
        run_query('from ' ~ ref('kit_model'))[0].values()
        {% endraw %}{% endcall %}
      dbt_project.yml: |
        name: features
        profile: features
        vars:
          a: global
          b: global
          c: global
          nothing: null
          list: [1, "{{ target.name }}", {k: yes}]
          day: 2026-01-02
          text: "007"
          number: 010
          rendered: "{{ target.name ~ var('a') }}"
          features: {b: scoped, c: scoped}
          kit: {d: root for kit}
      packages.yml: |
        packages: [{local: kit}]
      dbt_packages/kit/dbt_project.yml: |
        name: kit
        vars: {a: kit, d: kit, only_kit: kit, e: kit, kit: {e: kit scoped, b: kit scoped}}
      dbt_packages/kit/models/kit_model.sql: |
        select {% for v in 'abcde' %}'{{ var(v) }}' as {{ v }}, {% endfor %}
    vars: {c: flag}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                               | printed
      [var('a'), var('b'), var('c'), var('nothing', 'fallback'), var('list'), var('day'), var('text')]         | ['global', 'scoped', 'flag', None, [1, '{{ target.name }}', {'k': True}], datetime.date(2026, 1, 2), '007']
      [var('rendered'), var('number') + 1, var('features', 'no'), var('kit', 'no'), var('only_kit', 'unseen')] | ['devglobal', 9, {'b': 'scoped', 'c': 'scoped'}, {'d': 'root for kit'}, 'unseen']
      run_query('from ' ~ ref('kit_model'))[0].values()                                                        | ('global', 'global', 'flag', 'root for kit', 'kit scoped')
  - name: from vars.yml
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select '{{ var('a') }} {{ var('b') }}' as x
      dbt_project.yml: |
        name: features
        profile: features
      vars.yml: |
        vars: {a: file, features: {b: file scoped}}
    expect_columns: {x: VARCHAR}
    expect: |
      x
      file file scoped
  - name: in both files
    files:
      dbt_project.yml: |
        name: features
        profile: features
        vars: {a: project}
    expect_error: true  # Variables cannot be defined in both vars.yml and dbt_project.yml.
    expect_columns: {x: VARCHAR}
    expect: |
      x
      file file scoped
checks: []
