sources:
  - name: raw
    tables:
      - name: arrivals
        config: {event_time: seen}
      - name: spans
