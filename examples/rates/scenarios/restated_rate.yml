model: rates_window
description: A rate that the source restates inside the window replaces the stored one.
key: [currency, rate_date]
batches:
  - insert:
      raw.erp_rates: |
        currency | rate_rub | rate_date
        USD      | 78.5200  | 2025-07-01
        USD      | 80.3100  | 2025-08-01
  - sql: update {{ source('raw', 'erp_rates') }} set rate_rub = 80.99 where rate_date = '2025-08-01'
