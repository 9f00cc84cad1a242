name: shop
version: "1.0.0"
profile: shop
vars:
  statuses: [placed, shipped, returned]
models:
  shop:
    +materialized: view
    +tags: [nightly]
