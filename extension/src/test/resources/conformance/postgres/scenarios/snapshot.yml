model: versions
description: A snapshot by timestamp.
columns:
  raw.arrivals: {id: integer, v: text, seen: timestamp}
checks: []
batches:
  - name: first look
    replace:
      raw.arrivals: |
        id | v | seen
        1 | a | 2026-01-01 08:00
        2 | a | 2026-01-01 08:00
    expect_columns:
      id: INTEGER
      v: VARCHAR
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
    expect: |
      id | v | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | a | 2026-01-01 08:00:00 | 772249d68af5f342e26a7d719193100e | 2026-01-01 08:00:00 | 2026-01-01 08:00:00 | NULL
      2  | a | 2026-01-01 08:00:00 | e9e16cd06c970a86e555a75389315259 | 2026-01-01 08:00:00 | 2026-01-01 08:00:00 | NULL
  - name: one changes, one goes, one comes
    replace:
      raw.arrivals: |
        id | v | seen
        1 | b | 2026-01-02 08:00
        3 | a | 2026-01-02 08:00
    expect_columns:
      id: INTEGER
      v: VARCHAR
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
    expect: |
      id | v | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | a | 2026-01-01 08:00:00 | 772249d68af5f342e26a7d719193100e | 2026-01-01 08:00:00 | 2026-01-01 08:00:00 | 2026-01-02 08:00:00
      1  | b | 2026-01-02 08:00:00 | e99b8f51dd090a2db068c5e4492aca3a | 2026-01-02 08:00:00 | 2026-01-02 08:00:00 | NULL
      2  | a | 2026-01-01 08:00:00 | e9e16cd06c970a86e555a75389315259 | 2026-01-01 08:00:00 | 2026-01-01 08:00:00 | NULL
      3  | a | 2026-01-02 08:00:00 | 8f92771ca1b3991f89af1cb50abc83b0 | 2026-01-02 08:00:00 | 2026-01-02 08:00:00 | NULL
  - name: an older version
    replace:
      raw.arrivals: |
        id | v | seen
        1 | c | 2026-01-01 09:00
    expect_columns:
      id: INTEGER
      v: VARCHAR
      seen: TIMESTAMP
      dbt_scd_id: VARCHAR
      dbt_updated_at: TIMESTAMP
      dbt_valid_from: TIMESTAMP
      dbt_valid_to: TIMESTAMP
    expect: |
      id | v | seen                | dbt_scd_id                       | dbt_updated_at      | dbt_valid_from      | dbt_valid_to
      1  | a | 2026-01-01 08:00:00 | 772249d68af5f342e26a7d719193100e | 2026-01-01 08:00:00 | 2026-01-01 08:00:00 | 2026-01-02 08:00:00
      1  | b | 2026-01-02 08:00:00 | e99b8f51dd090a2db068c5e4492aca3a | 2026-01-02 08:00:00 | 2026-01-02 08:00:00 | NULL
      2  | a | 2026-01-01 08:00:00 | e9e16cd06c970a86e555a75389315259 | 2026-01-01 08:00:00 | 2026-01-01 08:00:00 | NULL
      3  | a | 2026-01-02 08:00:00 | 8f92771ca1b3991f89af1cb50abc83b0 | 2026-01-02 08:00:00 | 2026-01-02 08:00:00 | NULL
