model: scans_three_days
batches:
  - insert:
      depot.scans: |
        scan_id | parcel_id | scanned_at       | loaded_at
        1       | 70        | 2026-11-02 08:00 | 2026-11-02 09:00
checks:
  - survivesExploration
  - toleratesLateness: 3 days
