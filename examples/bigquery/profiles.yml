five_ways:
  target: dev
  outputs:
    dev: {type: bigquery, project: shop-analytics, dataset: mart}
