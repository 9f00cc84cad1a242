model: new_events
batches:
  - insert: {raw.events: [{id: 1, amount: 10}]}
  - insert: {raw.events: {file: data/more.csv}}
    expect: [{id: 1, amount: 10}, {id: 7, amount: 70}]
