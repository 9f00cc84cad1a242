model: m
description: Name macros that read the node, in the root project and in a package.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table', tags=['gold']) }}
        -- depends_on: {{ ref('up') }} {{ ref('kit_model') }} {{ ref('codes') }} {{ ref('history') }}
        {% call facts() %}{% raw %}
        [this, ref('up'), ref('kit_model'), ref('codes'), ref('history')]
        {% endraw %}{% endcall %}
      models/staging/up.sql: |
        {{ config(alias=' u ', schema='s') }} select 1 as id
      seeds/codes.csv: |
        a
        1
      snapshots/history.sql: |
        {% snapshot history %}{{ config(unique_key='id', strategy='check', check_cols='all', schema='snaps') }} select 1 as id {% endsnapshot %}
      packages.yml: |
        packages: [{local: kit}]
      dbt_packages/kit/dbt_project.yml: |
        name: kit
      dbt_packages/kit/models/kit_model.sql: |
        select 1 as id
      dbt_packages/kit/macros/names.sql: |
        {% macro generate_schema_name(custom, node) %}of_kit{% endmacro %}
      macros/own.sql: |
        {% macro generate_schema_name(custom_schema_name, node) %}
          {{ node.resource_type }}_{{ custom_schema_name or node.fqn[1] }}{{ '_gold' if 'gold' in node.config.tags }}_{{ var('suffix', 'x') }}
        {% endmacro %}
        {% macro duckdb__generate_alias_name(custom_alias_name, node) %}{{ node.package_name }}_{{ (custom_alias_name or node.name) | trim }}_{{ node.config.materialized }}{% endmacro %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                                        | printed
      [this, ref('up'), ref('kit_model'), ref('codes'), ref('history')] | [<DuckDBRelation "DB"."model_m_gold_x"."features_m_table">, <DuckDBRelation "DB"."model_s_x"."features_u_view">, <DuckDBRelation "DB"."of_kit"."kit_kit_model_view">, <DuckDBRelation "DB"."seed_codes_x"."features_codes_seed">, <DuckDBRelation "DB"."snapshot_snaps_x"."features_history_snapshot">]
checks: []
