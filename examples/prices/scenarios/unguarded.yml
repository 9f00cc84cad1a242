model: prices_unguarded
description: The late and older 199000 replaces product 2's 222000.
batches:
  - name: first crawl
    insert:
      raw.raw_prices: {file: loads/first_crawl.csv}
  - name: product 3 is crawled twice
    insert:
      raw.raw_prices: {file: loads/crawled_twice.csv}
  - name: two late rows
    insert:
      raw.raw_prices: {file: loads/late_rows.csv}
known_fault: {check: matchesFullRefresh, kind: stale overwrite, reason: the model has no guard}
