seeds:
  - name: increment_weights
    description: One row per number that rank, priority and the version advice go by, with what it means.
    config:
      column_types: {value: double}
  - name: finding_thresholds
    description: One row per number that a finding goes by, with what it means.
    config:
      column_types: {value: double}
  - name: rank_signals
    description: >
      One row per thing that makes an item worth reading first. Its strength, from 0 to 1, times its weight adds to the
      item's interest. The wording is the item's `why`; a signal with none is never given as a reason.
    config:
      column_types: {weight: "decimal(9, 3)"}
