name: five_ways
version: "1.0.0"
profile: five_ways
