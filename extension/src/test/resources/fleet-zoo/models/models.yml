version: 2

models:
  - name: bike_register
    config:
      meta: {lockstep: {runs_every: 6 hours}}
  - name: closed_days
    config:
      meta: {lockstep: {runs_every: 1 day}}
  - name: dock_history
    config:
      meta: {lockstep: {runs_every: 1 day}}
  - name: dock_levels
    config:
      meta: {lockstep: {runs_every: 1 day}}
  - name: docks_by_hour
    config:
      meta: {lockstep: {runs_every: 1 day}}
  - name: finished_days
    config:
      meta: {lockstep: {runs_every: 1 day}}
  - name: pings_by_hour
    config:
      meta: {lockstep: {runs_every: 1 hour}}
  - name: signal_by_hour
    config:
      meta: {lockstep: {runs_every: 1 hour}}
