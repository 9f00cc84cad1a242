sources:
  - name: erp
    database: staging
    schema: 1c_erp
    tables:
      - name: currency_rates
        columns:
          - {name: Currency, data_type: nvarchar(3)}
          - {name: Period, data_type: datetime2}
          - {name: Rate, data_type: "decimal(18,4)"}
          - {name: Multiplicity, data_type: int}
