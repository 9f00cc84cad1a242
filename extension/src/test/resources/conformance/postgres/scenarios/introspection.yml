model: described
description: What templates and information_schema say of a table.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp, price: 'numeric(9,2)', ratio: double precision, ok: boolean}
checks: []
batches:
  - name: first build
    replace:
      raw.arrivals: |
        id | v
        1 | a
    expect_columns: {fact: VARCHAR, size: BIGINT}
    expect: |
      fact                                                                            | size
      id is integer                                                                   | 13
      id: integer / integer / False / True                                            | 36
      mixed Quoted                                                                    | 12
      ok is boolean                                                                   | 13
      ok: boolean / boolean / False / False                                           | 37
      postgres lockstep_oracle "lockstep_oracle"."main"."described"                   | 61
      price is numeric                                                                | 16
      price: numeric / numeric(9,2) / False / True                                    | 44
      ratio is double precision                                                       | 25
      ratio: double precision / double precision / False / True                       | 57
      raw.arrivals BASE TABLE                                                         | 23
      seen is timestamp without time zone                                             | 35
      seen: timestamp without time zone / timestamp without time zone / False / False | 79
      v is text                                                                       | 9
      v: text / text / True / False                                                   | 29
