seeds:
  - name: kinds
    config: {column_types: {code: text}}
