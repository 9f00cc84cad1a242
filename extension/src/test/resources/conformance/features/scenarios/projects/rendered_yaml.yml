model: m
description: Jinja in dbt_project.yml and in property files.
env: {N: '5'}
batches:
  - name: run
    files:
      models/m.sql: |
        -- depends_on: {{ source('ext', 'things') }} {{ ref('up') }}
        {% call facts() %}{% raw %}
        [config.get('n'), config.get('as_n'), config.get('as_b'), config.get('native'), config.get('plain'), config.get('from_var'), config.get('from_yaml')]
        [this, source('ext', 'things'), ref('up')]
        {% endraw %}{% endcall %}
      lib/up.sql: |
        select 1 as x
      dbt_project.yml: "name: features\nprofile: features\nmodel-paths: [models, lib]\nvars: {word: project}\nquoting: {schema: false}\nmodels:\n  features:\n    +materialized: \"{{ 'table' if target.name == 'dev' else 'view' }}\"\n    +n: \"{{ 1 + 1 }}\"\n    +as_n: \"{{ env_var('N') | as_number }}\"\n    +as_b: \"{{ env_var('B', 'True') | as_bool }}\"\n    +native: \"{{ '[1, 2]' | as_native }}\"\n    +plain: \"{{ env_var('N') }}\"\n    +from_var: \"{{ var('word', 'default') }}\"\n    up:\n      +enabled: \"{{ target.name != 'prod' }}\"\n      +schema: \"{{ env_var('N') }}x\" \n      +quoting: {schema: true}\n"
      models/m.yml: |
        models:
          - name: m
            config: {from_yaml: "{{ var('word', 'default') }}"}
        sources:
          - name: ext
            schema: "{{ var('word') }}_{{ target.name }}"
            database: other
            quoting: {database: false}
            tables:
              - {name: things, identifier: "Things {{ env_var('N') }}", quoting: {schema: false}}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                                                                                                            | printed
      [config.get('n'), config.get('as_n'), config.get('as_b'), config.get('native'), config.get('plain'), config.get('from_var'), config.get('from_yaml')] | ['2', 5, True, [1, 2], '5', 'default', 'project']
      [this, source('ext', 'things'), ref('up')]                                                                                                            | [<DuckDBRelation "DB".main."m">, <DuckDBRelation other.project_dev."Things 5">, <DuckDBRelation "DB".main_5x."up">]
checks: []
