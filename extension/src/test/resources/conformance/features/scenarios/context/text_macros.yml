model: m
description: dbt macros for text, types, sets and arrays.
batches:
  - name: run
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select t, {{ dbt.concat(['t', "'-'", 'n']) }} as joined, {{ dbt.hash('n') }} as hashed, {{ dbt.length('t') }} as size,
          {{ dbt.position("','", 't') }} as pos, {{ dbt.replace('t', "','", "''") }} as replaced, {{ dbt.right('t', 'n') }} as tail,
          {{ dbt.split_part('t', "','", 2) }} as second, {{ dbt.split_part('t', "','", -1) }} as final, {{ dbt.split_part('t', "','", 9) }} as beyond,
          {{ dbt.string_literal(dbt.escape_single_quotes("it's")) }} as quoted, {{ dbt.cast_bool_to_text('n > 1') }} as truth,
          {{ dbt.equals('t', 'null') }} as same, {{ dbt.equals('n', 2) }} as two, not {{ dbt.equals('n', 2) }} as other,
          {% for type in ['string', 'int', 'bigint', 'float', 'numeric', 'boolean'] %}{{ dbt.cast('n', dbt['type_' ~ type]()) }} as as_{{ type }}, {% endfor %}
          {{ dbt.safe_cast("'2026-01-01'", dbt.type_timestamp()) }} as moment,
          {{ dbt.array_concat(dbt.array_append(dbt.array_construct([1]), 'n'), dbt.array_construct()) }} as numbers,
          {{ dbt.array_construct([], dbt.type_string()) }} as nothing
        from (values ('a,b,c', 2), ('', 0), (null, null) {{ dbt.except() }} values ('x', 1)) as v(t, n)
    expect_columns:
      t: VARCHAR
      joined: VARCHAR
      hashed: VARCHAR
      size: BIGINT
      pos: BIGINT
      replaced: VARCHAR
      tail: VARCHAR
      second: VARCHAR
      final: VARCHAR
      beyond: VARCHAR
      quoted: VARCHAR
      truth: VARCHAR
      same: BOOLEAN
      two: BOOLEAN
      other: BOOLEAN
      as_string: VARCHAR
      as_int: INTEGER
      as_bigint: BIGINT
      as_float: FLOAT
      as_numeric: DECIMAL(28,6)
      as_boolean: BOOLEAN
      moment: TIMESTAMP
      numbers: INTEGER[]
      nothing: VARCHAR[]
    expect: |
      t     | joined  | hashed                           | size | pos  | replaced | tail | second | final | beyond | quoted | truth | same | two   | other | as_string | as_int | as_bigint | as_float | as_numeric | as_boolean | moment              | numbers   | nothing
      ""    | -0      | cfcd208495d565ef66e7dff9f98764da | 0    | 0    | ""       | ""   | NULL   | ""    | NULL   | it's   | false | NULL | false | true  | 0         | 0      | 0         | 0.0      | 0.000000   | false      | 2026-01-01 00:00:00 | [1, 0]    | []
      a,b,c | a,b,c-2 | c81e728d9d4c2f636f067f89cc14862c | 5    | 2    | abc      | ,c   | b      | c     | NULL   | it's   | true  | NULL | true  | false | 2         | 2      | 2         | 2.0      | 2.000000   | true       | 2026-01-01 00:00:00 | [1, 2]    | []
      NULL  | NULL    | NULL                             | NULL | NULL | NULL     | NULL | NULL   | NULL  | NULL   | it's   | NULL  | NULL | NULL  | NULL  | NULL      | NULL   | NULL      | NULL     | NULL       | NULL       | 2026-01-01 00:00:00 | [1, NULL] | []
  - name: null-safe equals, by flag
    files:
      dbt_project.yml: |
        name: features
        profile: features
        flags: {enable_truthy_nulls_equals_macro: true}
    expect_columns:
      t: VARCHAR
      joined: VARCHAR
      hashed: VARCHAR
      size: BIGINT
      pos: BIGINT
      replaced: VARCHAR
      tail: VARCHAR
      second: VARCHAR
      final: VARCHAR
      beyond: VARCHAR
      quoted: VARCHAR
      truth: VARCHAR
      same: BOOLEAN
      two: BOOLEAN
      other: BOOLEAN
      as_string: VARCHAR
      as_int: INTEGER
      as_bigint: BIGINT
      as_float: FLOAT
      as_numeric: DECIMAL(28,6)
      as_boolean: BOOLEAN
      moment: TIMESTAMP
      numbers: INTEGER[]
      nothing: VARCHAR[]
    expect: |
      t     | joined  | hashed                           | size | pos  | replaced | tail | second | final | beyond | quoted | truth | same  | two   | other | as_string | as_int | as_bigint | as_float | as_numeric | as_boolean | moment              | numbers   | nothing
      ""    | -0      | cfcd208495d565ef66e7dff9f98764da | 0    | 0    | ""       | ""   | NULL   | ""    | NULL   | it's   | false | false | false | true  | 0         | 0      | 0         | 0.0      | 0.000000   | false      | 2026-01-01 00:00:00 | [1, 0]    | []
      a,b,c | a,b,c-2 | c81e728d9d4c2f636f067f89cc14862c | 5    | 2    | abc      | ,c   | b      | c     | NULL   | it's   | true  | false | true  | false | 2         | 2      | 2         | 2.0      | 2.000000   | true       | 2026-01-01 00:00:00 | [1, 2]    | []
      NULL  | NULL    | NULL                             | NULL | NULL | NULL     | NULL | NULL   | NULL  | NULL   | it's   | NULL  | true  | false | true  | NULL      | NULL   | NULL      | NULL     | NULL       | NULL       | 2026-01-01 00:00:00 | [1, NULL] | []
checks: []
