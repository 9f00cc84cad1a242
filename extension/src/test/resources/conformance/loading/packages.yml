packages:
  - local: dbt_packages/toolkit
