name: on_postgres
version: "1.0.0"
profile: on_postgres
