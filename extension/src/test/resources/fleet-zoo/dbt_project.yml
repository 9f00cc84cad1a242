name: fleet
version: "1.0"
profile: fleet

flags:
  send_anonymous_usage_stats: false

vars:
  large_invoice: 999.99

models:
  fleet:
    +materialized: incremental
    base:
      +materialized: ephemeral
