model: prices_guarded
description: Repeats and late rows leave the newest price of each product.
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
    expect: |
      product_id | price
      1          | 100001
      2          | 222000
      3          | 333500
      4          | 444000
      5          | 100005
      6          | 100006
