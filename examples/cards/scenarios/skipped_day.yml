model: transactions_next_day
description: A day without data stalls the model, until a run with target_date steps over the gap.
batches:
  - insert:
      card_transactions: [{transaction_id: 1, transaction_date: 2024-01-01, amount: 10.50}]
  - name: nothing on the 2nd
    insert:
      card_transactions: [{transaction_id: 2, transaction_date: 2024-01-03, amount: 20.00}]
    expect: [{transaction_id: 1}]
  - name: backfill the 3rd
    vars: {target_date: '2024-01-03'}
    expect: [{transaction_id: 1}, {transaction_id: 2}]
known_fault: {check: matchesFullRefresh, kind: clock window gap, reason: it waits for the 2nd}
