version: 2
sources:
  - name: raw
    tables:
      - name: card_feed
