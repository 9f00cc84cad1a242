version: 2
sources:
  - name: app
    tables:
      - name: trips
        loaded_at_field: synced_at
        columns:
          - {name: trip_id, data_type: integer, data_tests: [unique, not_null]}
          - {name: driver_id, data_type: integer, data_tests: [not_null]}
          - {name: status, data_type: varchar}
          - {name: fare, data_type: integer}
          - {name: started_at, data_type: timestamp, data_tests: [not_null]}
          - {name: synced_at, data_type: timestamp, data_tests: [not_null]}
      - name: drivers
        loaded_at_field: synced_at
        columns:
          - {name: driver_id, data_type: integer, data_tests: [unique, not_null]}
          - {name: rating, data_type: integer}
          - {name: synced_at, data_type: timestamp, data_tests: [not_null]}
      - name: pings
        loaded_at_field: synced_at
        config: {event_time: seen_at}
        columns:
          - {name: vehicle, data_type: varchar, data_tests: [not_null]}
          - {name: km, data_type: integer}
          - {name: seen_at, data_type: timestamp, data_tests: [not_null]}
          - {name: synced_at, data_type: timestamp, data_tests: [not_null]}
      - name: tips
        loaded_at_field: synced_at
        columns:
          - {name: trip_id, data_type: integer, data_tests: [not_null]}
          - {name: amount, data_type: integer, data_tests: [not_null]}
          - {name: paid_on, data_type: date, data_tests: [not_null]}
          - {name: synced_at, data_type: timestamp, data_tests: [not_null]}
      - name: meters
        loaded_at_field: synced_at
        columns:
          - {name: depot, data_type: varchar, data_tests: [not_null]}
          - {name: seq, data_type: integer, data_tests: [not_null]}
          - {name: tenant_id, data_type: integer}
          - {name: read_at, data_type: timestamp}
          - {name: synced_at, data_type: timestamp, data_tests: [not_null]}
