version: 2
models:
  - name: scans_live
    config:
      meta:
        lockstep:
          accept:
            late row: It feeds a wall display, and is rebuilt every night.
