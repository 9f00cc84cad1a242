select transaction_id, transaction_date, amount from {{ source('raw', 'card_feed') }}
