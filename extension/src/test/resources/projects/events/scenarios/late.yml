model: new_events
batches:
  - insert: {raw.events: [{id: 2, amount: 20}]}
  - insert: {raw.events: [{id: 1, amount: 10}]}
