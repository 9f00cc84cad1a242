version: 2
models:
  - name: stg_orders_REGION
    description: Orders with tidy statuses and amounts in whole currency.
    columns:
      - {name: order_id, description: The shop's number for the order.}
      - {name: status, description: Where the order stood when it was loaded., data_tests: [not_null]}
      - {name: amount, description: The price with tax.}
  - name: stg_customers_REGION
    description: One row for each customer.
    columns:
      - {name: customer_id, description: The shop's number for the customer., data_tests: [not_null]}
      - {name: country, description: A code of two letters.}
  - name: int_orders_REGION
    description: The versions of each order, ranked from the newest.
  - name: fct_orders_REGION
    description: The newest version of each order, with its customer's country.
    config:
      meta: {owner: finance}
    columns:
      - {name: order_id, description: The key., data_tests: [unique, not_null]}
      - {name: country, description: Empty for a guest.}
      - {name: amount, description: The price with tax.}
      - {name: ordered_at, description: When the customer paid.}
      - {name: loaded_at, description: When this version was loaded.}
  - name: rpt_revenue_REGION
    description: Revenue by country and day.
    columns:
      - {name: order_date, description: The day in UTC., data_tests: [not_null]}
      - {name: revenue, description: The sum of the amounts.}
