seeds:
  - name: increment_weights
    description: One row per number that rank, priority and the version advice go by, with what it means.
    config:
      column_types: {value: double}
  - name: finding_thresholds
    description: One row per number that a finding goes by, with what it means.
    config:
      column_types: {value: double}
