sources:
  - name: raw
    tables:
      - name: stock
        config: {event_time: seen}
