model: m
description: Search orders of adapter.dispatch, and the scope of a package macro.
batches:
  - name: the root project comes first
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        {% call facts() %}{% raw %}
        [kit.greet(), kit.inner_caller(), kit.dispatching()]
        adapter.dispatch('shape', 'kit')()
        adapter.dispatch('shape', macro_namespace='shim')()
        adapter.dispatch('shape')()
        adapter.dispatch('only_default', 'kit')()
        adapter.dispatch('concat', 'dbt')(['a', 'b'])
        [dbt.hash('a'), hash('a')]
        [greet is defined, kit.nope is defined, kit['greet']()]
        {% endraw %}{% endcall %}
      packages.yml: |
        packages: [{local: kit}, {local: shim}]
      dbt_packages/kit/dbt_project.yml: |
        name: kit
      dbt_packages/shim/dbt_project.yml: |
        name: shim
      dbt_packages/kit/macros/kit.sql: |
        {% macro greet() %}kit{% endmacro %}
        {% macro inner() %}inner of kit{% endmacro %}
        {% macro inner_caller() %}{{ inner() }}{% endmacro %}
        {% macro dispatching() %}{{ adapter.dispatch('shape', 'kit')() }}{% endmacro %}
        {% macro duckdb__shape() %}kit duckdb{% endmacro %}
        {% macro default__only_default() %}kit default{% endmacro %}
        {% macro postgres__only_default() %}kit postgres{% endmacro %}
      dbt_packages/shim/macros/shim.sql: |
        {% macro default__shape() %}shim default{% endmacro %}
        {% macro duckdb__hash(field) %}shim hash{% endmacro %}
      macros/own.sql: |
        {% macro default__shape() %}root default{% endmacro %}
        {% macro inner() %}inner of root{% endmacro %}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                              | printed
      [dbt.hash('a'), hash('a')]                              | ['md5(cast(a as TEXT))', 'md5(cast(a as TEXT))']
      [greet is defined, kit.nope is defined, kit['greet']()] | [False, False, 'kit']
      [kit.greet(), kit.inner_caller(), kit.dispatching()]    | ['kit', 'inner of root', 'root default']
      adapter.dispatch('concat', 'dbt')(['a', 'b'])           | "a || b"
      adapter.dispatch('only_default', 'kit')()               | kit default
      adapter.dispatch('shape')()                             | root default
      adapter.dispatch('shape', 'kit')()                      | root default
      adapter.dispatch('shape', macro_namespace='shim')()     | root default
  - name: an order is configured
    files:
      dbt_project.yml: |
        name: features
        profile: features
        dispatch:
          - {macro_namespace: kit, search_order: [shim, features, kit]}
          - {macro_namespace: dbt, search_order: [shim, dbt]}
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                              | printed
      [dbt.hash('a'), hash('a')]                              | ['shim hash', 'shim hash']
      [greet is defined, kit.nope is defined, kit['greet']()] | [False, False, 'kit']
      [kit.greet(), kit.inner_caller(), kit.dispatching()]    | ['kit', 'inner of root', 'shim default']
      adapter.dispatch('concat', 'dbt')(['a', 'b'])           | "a || b"
      adapter.dispatch('only_default', 'kit')()               | kit default
      adapter.dispatch('shape')()                             | root default
      adapter.dispatch('shape', 'kit')()                      | shim default
      adapter.dispatch('shape', macro_namespace='shim')()     | root default
  - name: a dotted name
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select '{{ adapter.dispatch('kit.shape')() }}' as x
    expect_error: true  # In adapter.dispatch, got a macro name of "kit.shape", but "." is not a valid macro name component. Did you mean `adapter.dispatch("shape", m
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                              | printed
      [dbt.hash('a'), hash('a')]                              | ['shim hash', 'shim hash']
      [greet is defined, kit.nope is defined, kit['greet']()] | [False, False, 'kit']
      [kit.greet(), kit.inner_caller(), kit.dispatching()]    | ['kit', 'inner of root', 'shim default']
      adapter.dispatch('concat', 'dbt')(['a', 'b'])           | "a || b"
      adapter.dispatch('only_default', 'kit')()               | kit default
      adapter.dispatch('shape')()                             | root default
      adapter.dispatch('shape', 'kit')()                      | shim default
      adapter.dispatch('shape', macro_namespace='shim')()     | root default
  - name: no such macro
    files:
      models/m.sql: |
        {{ config(materialized='table') }}
        select '{{ adapter.dispatch('nope', 'kit')() }}' as x
    expect_error: true  # In dispatch: No macro named 'nope' found within namespace: 'kit'
    expect_columns: {expression: VARCHAR, printed: VARCHAR}
    expect: |
      expression                                              | printed
      [dbt.hash('a'), hash('a')]                              | ['shim hash', 'shim hash']
      [greet is defined, kit.nope is defined, kit['greet']()] | [False, False, 'kit']
      [kit.greet(), kit.inner_caller(), kit.dispatching()]    | ['kit', 'inner of root', 'shim default']
      adapter.dispatch('concat', 'dbt')(['a', 'b'])           | "a || b"
      adapter.dispatch('only_default', 'kit')()               | kit default
      adapter.dispatch('shape')()                             | root default
      adapter.dispatch('shape', 'kit')()                      | shim default
      adapter.dispatch('shape', macro_namespace='shim')()     | root default
checks: []
