version: 2
sources:
  - name: depot
    tables:
      - name: scans
        config:
          loaded_at_field: loaded_at
          meta:
            lockstep:
              max_lateness: 3 days
              immutable: [parcel_id, scanned_at]
        columns:
          - {name: scan_id, data_type: integer, data_tests: [unique, not_null]}
          - {name: parcel_id, data_type: integer, data_tests: [not_null]}
          - {name: scanned_at, data_type: timestamp, data_tests: [not_null]}
          - {name: loaded_at, data_type: timestamp}
