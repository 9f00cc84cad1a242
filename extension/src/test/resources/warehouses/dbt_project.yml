name: trial
profile: trial
