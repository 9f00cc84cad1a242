name: events
version: "1.0.0"
profile: events
