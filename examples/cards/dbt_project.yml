name: cards
version: "1.0.0"
profile: cards
