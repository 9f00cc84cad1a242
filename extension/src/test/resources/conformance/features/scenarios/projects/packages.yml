model: m
description: A package's models, seeds, sources and hooks under the root project's configs.
columns:
  raw.stock: {id: integer, site: varchar, qty: integer, seen: timestamp}
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select *, (select string_agg(what, ',' order by rowid) from main.log) as log from {{ ref('report') }}, (select n as own from {{ ref('kit', 'shared') }})
      dbt_project.yml: |
        name: features
        profile: features
        on-run-start: ["create table if not exists main.log (what text); insert into main.log values ('root')"]
        models: {kit: {+schema: kit, report: {+note: root, +post_hook: "insert into main.log values ('root hook')"}, shared: {+alias: kit_shared}}}
        seeds: {kit: {+column_types: {code: text}}}
      dependencies.yml: |
        packages: [{local: kit}]
      dbt_packages/kit/dbt_project.yml: |
        name: kit
        on-run-start: ["create table if not exists main.log (what text); insert into main.log values ('of kit, {{ label() }}')"]
        models: {kit: {+post_hook: "insert into main.log select 'kit hook' where '{{ this.name }}' = 'report'"}}
      dbt_packages/kit/macros/label.sql: |
        {% macro label() %}kit{% endmacro %}
      macros/label.sql: |
        {% macro label() %}root{% endmacro %}
      dbt_packages/kit/seeds/codes.csv: |
        code
        007
      dbt_packages/kit/models/shared.sql: |
        select 1 as n
      models/shared.sql: |
        select 2 as n
      dbt_packages/kit/models/report.sql: |
        {{ config(note='own') }} select code, n, qty, '{{ config.get('note') }} {{ label() }} {{ this.schema }}' as facts from {{ ref('codes') }}, {{ ref('shared') }}, {{ source('raw', 'stock') }}
    replace:
      raw.stock: |
        id | site | qty | seen
        1  | a    | 1   | 2026-03-01
    expect_columns: {code: VARCHAR, n: INTEGER, qty: INTEGER, facts: VARCHAR, own: INTEGER, log: VARCHAR}
    expect: |
      code | n | qty | facts             | own | log
      007  | 2 | 1   | root kit main_kit | 1   | root,of kit, kit,kit hook,root hook
  - name: a package is missing
    files:
      dependencies.yml: |
        packages: [{local: kit}, {local: absent}]
      models/m.sql: |
        {{ config(materialized='table') }}
        select {{ absent.thing() }} as x
    expect_error: true  # dbt expects 2 package(s) based on packages specified in dependencies.yml, but found only 1 package(s) installed in dbt_packages. Run "dbt de
    expect_columns: {code: VARCHAR, n: INTEGER, qty: INTEGER, facts: VARCHAR, own: INTEGER, log: VARCHAR}
    expect: |
      code | n | qty | facts             | own | log
      007  | 2 | 1   | root kit main_kit | 1   | root,of kit, kit,kit hook,root hook
checks: []
