name: prices
version: "1.0.0"
profile: prices
