name: features
profile: features
