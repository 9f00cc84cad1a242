name: orders
version: "1.0.0"
profile: orders
