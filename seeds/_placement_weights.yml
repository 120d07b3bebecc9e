seeds:
  - name: placement_weights
    description: One row per number that placement decides by, with what it means.
    config:
      column_types: {value: "decimal(9, 3)"}
