model: m
description: Which hooks a failure undoes. The model reads the log as it starts.
batches:
  - name: first
    files:
      models/m.sql: |
        {{ config(materialized='incremental', pre_hook=["insert into main.log values ('pre')", before_begin("insert into main.log values ('before')")], post_hook=[after_commit("insert into main.log values ('after')"), "insert into main.log values ('post')", "select error('late') where {{ var('late', false) }}", {'sql': "select error('later') where {{ var('later', false) }}", 'transaction': false}]) }}
        select string_agg(what, ',' order by rowid) as log from main.log
        having if({{ var('early', false) }}, error('early'), true)
    sql: create table main.log (what varchar)
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "before,pre"
  - name: the query fails
    vars: {early: true}
    sql: delete from main.log
    expect_error: true  # Invalid Input Error: early
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "before,pre"
  - name: a post-hook fails
    vars: {late: true}
    expect_error: true  # Invalid Input Error: late
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "before,pre"
  - name: a hook after the commit fails
    vars: {later: true}
    expect_error: true  # Invalid Input Error: later
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "before,before,before,pre"
      "before,pre"
  - name: what is left
    expect_columns: {log: VARCHAR}
    expect: |
      log
      "before,before,before,pre"
      "before,before,before,pre,post,after,before,pre"
      "before,pre"
checks: []
