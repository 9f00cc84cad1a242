version: 2
sources:
  - name: raw
    tables:
      - name: receipts
      - name: staff
