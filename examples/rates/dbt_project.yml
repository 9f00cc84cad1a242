name: rates
version: "1.0.0"
profile: rates

vars:
  date_from: "2025-07-01"
  date_to: "2025-09-01"
