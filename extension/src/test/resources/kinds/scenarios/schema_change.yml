model: trips_deployed
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
    files:
      models/schema_change/trips_deployed.sql: |
        {{ config(unique_key='trip_id') }}
        select trip_id, fare, status, synced_at from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
---
model: trips_deployed
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
    files:
      models/schema_change/trips_deployed.sql: |
        {{ config(unique_key='trip_id') }}
        select trip_id, fare * 2 as fare, synced_at from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
---
model: trips_deployed
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        2       | 1         | done   | 20   | 2026-03-06 08:00:00 | 2026-03-06 09:00:00
    files:
      models/schema_change/trips_deployed.sql: |
        {{ config(unique_key='trip_id') }}
        select trip_id, synced_at from {{ source('app', 'trips') }} where {{ since_last('synced_at') }}
---
model: trips_with_every_column
batches:
  - now: 2026-03-05 09:00:00
    insert:
      app.trips: |
        trip_id | driver_id | status | fare | started_at          | synced_at
        1       | 1         | done   | 10   | 2026-03-05 08:00:00 | 2026-03-05 09:00:00
  - now: 2026-03-06 09:00:00
    sql: alter table {{ source('app', 'trips') }} add column city varchar default 'Oslo'
