models:
  - name: contracted
    constraints: [{type: check, expression: id < 9}]
    columns:
      - {name: id, data_type: integer, constraints: [{type: primary_key}]}
      - {name: v, data_type: text, constraints: [{type: not_null}, {type: unique}]}
