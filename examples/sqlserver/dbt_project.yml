name: currency
version: "1.0.0"
profile: currency

flags:
  dbt_sqlserver_use_default_schema_concat: false

vars:
  date_from: "2025-07-01"
  date_to: "2025-09-01"
