version: 2

sources:
  - name: app
    config:
      loaded_at_field: synced
    tables:
      - name: riders
        columns:
          - {name: rider, data_type: uuid, tests: [unique, not_null]}
          - name: plan
            data_type: text
            tests: [not_null, {accepted_values: {values: [casual, member]}}]
          - {name: deleted_at, data_type: timestamptz}
          - {name: synced, data_type: timestamptz}
      - name: bikes
        columns:
          - {name: frame_no, data_type: smallint, tests: [unique, not_null]}
          - {name: is_electric, data_type: boolean, tests: [not_null]}
          - {name: synced, data_type: timestamptz}
      - name: trips
        config:
          meta:
            lockstep:
              immutable: [ridden_by, bike, started_at, is_test]
        columns:
          - {name: trip_no, data_type: bigint, tests: [unique, not_null]}
          - name: ridden_by
            data_type: uuid
            tests: [not_null, {relationships: {to: "source('app', 'riders')", field: rider}}]
          - name: bike
            data_type: smallint
            tests: [not_null, {relationships: {to: "source('app', 'bikes')", field: frame_no}}]
          - name: station
            data_type: text
            tests: [not_null, {relationships: {to: "ref('stations')", field: station}}]
          - {name: fare, data_type: "decimal(6,2)"}
          - {name: is_test, data_type: boolean, tests: [not_null]}
          - {name: started_at, data_type: timestamptz, tests: [not_null]}
          - {name: ended_at, data_type: timestamptz}
          - {name: synced, data_type: timestamptz}
      - name: holds
        config:
          meta:
            lockstep:
              hazards: [deletes]
        columns:
          - {name: hold_no, data_type: integer, tests: [unique, not_null]}
          - {name: minutes, data_type: integer}
          - {name: synced, data_type: timestamptz}

  - name: iot
    loaded_at_field: received
    meta:
      lockstep:
        max_lateness: 2 hours
    tables:
      - name: pings
        config:
          event_time: pinged_at
        columns:
          - {name: bike, data_type: smallint, tests: [not_null]}
          - {name: battery, data_type: double, tests: [not_null]}
          - {name: pinged_at, data_type: timestamp, tests: [not_null]}
          - {name: received, data_type: timestamp}
      - name: dock_counts
        meta:
          lockstep:
            max_lateness: 36 hours
        tests:
          - unique_combination_of_columns:
              combination_of_columns: [station, counted_at]
        columns:
          - {name: station, data_type: text, tests: [not_null]}
          - {name: counted_at, data_type: timestamp, tests: [not_null]}
          - {name: docked, data_type: integer}
          - {name: received, data_type: timestamp}
      - name: alerts
        meta:
          lockstep:
            hazards: [split_loads]
        columns:
          - {name: reason, data_type: text}
          - {name: received, data_type: timestamp}
      - name: faults
        meta:
          lockstep:
            immutable: [part, seen_at]
        columns:
          - {name: fault_no, data_type: integer, tests: [unique, not_null]}
          - {name: part, data_type: text}
          - {name: seen_at, data_type: timestamp}
          - {name: received, data_type: timestamp}
      - name: unlocks
        meta:
          lockstep:
            immutable: [unlocked_at]
            hazards: [future_rows]
        columns:
          - {name: unlock_no, data_type: integer, tests: [unique, not_null]}
          - {name: unlocked_at, data_type: timestamp, tests: [not_null]}
          - {name: received, data_type: timestamp}

  - name: billing
    config:
      meta:
        lockstep:
          max_lateness: 5 days
    tables:
      - name: invoices
        columns:
          - {name: invoice_no, data_type: integer, tests: [not_null]}
          - {name: currency, data_type: text, tests: [not_null]}
          - {name: amount, data_type: "decimal(12,2)", tests: [not_null]}
          - {name: issued_on, data_type: date, tests: [not_null]}
          - {name: _fivetran_synced, data_type: timestamptz}
      - name: credits
        columns:
          - {name: against, data_type: integer, tests: [not_null]}
          - {name: amount, data_type: "decimal(12,2)", tests: [not_null]}
          - {name: _fivetran_synced, data_type: timestamptz}

  - name: legacy
    tables:
      - name: tickets
        columns:
          - {name: ticket_id, tests: [unique, not_null]}
      - name: shifts
