name: fleet
version: "1.0"
vars:
  home_zone: America/Chicago
models:
  fleet:
    +materialized: incremental
    staging:
      +materialized: view
