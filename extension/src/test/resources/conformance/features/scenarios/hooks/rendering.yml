model: m
description: When a hook is rendered, and what it sees.
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', pre_hook="insert into main.log values ('{{ is_incremental() }} {{ this.name }} {{ model.config.materialized }} {{ sql is defined }} {{ compiled_code is defined }}')", post_hook=["{{ note(this) }}", "{% if false %}x{% endif %}", "-- a comment", "insert into main.log values ('" ~ this.name ~ " " ~ is_incremental() ~ " " ~ ref('up').name ~ "')", "insert into main.log select max(site) from {{ ref('up') }};;"], alias='renamed') }}
        select string_agg(what, ',' order by rowid) as log from main.log
      models/up.sql: |
        select 1 as id, 'a' as site
      macros/own.sql: |
        {% macro note(r) %}{% if execute %}{% do run_query("insert into main.log values ('ran " ~ run_query('from ' ~ r) | length ~ "')") %}{% endif %}{% endmacro %}
    sql: create table main.log (what varchar)
    expect_columns: {log: VARCHAR}
    expect: |
      log
      False renamed incremental True True
  - name: second
    expect_columns: {log: VARCHAR}
    expect: |
      log
      False renamed incremental True True
      "False renamed incremental True True,ran 1,m False m,a,True renamed incremental True True"
  - name: full refresh
    full_refresh: true
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "False renamed incremental True True,ran 1,m False m,a,True renamed incremental True True,ran 2,m False m,a,False renamed incremental True True"
checks: []
