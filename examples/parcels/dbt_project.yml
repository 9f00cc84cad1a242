name: parcels
version: "1.0.0"
profile: parcels
