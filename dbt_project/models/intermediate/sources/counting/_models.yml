models:
  - name: int_mentions
    description: >
      One row per entry with its item, voice and time. `turn` orders who spoke first; `is_listed` entries put an item
      in the increment, and `is_report` leaves out digests too.
    columns: [{name: entry_id, data_tests: [unique]}]

  - name: int_secondhand_mentions
    description: One row per entry that names another note or a colleague as its source.
    columns: [{name: entry_id, data_tests: [unique]}]

  - name: int_copied_mentions
    description: One row per entry whose prose is another voice's, with the place of the original.
    columns: [{name: entry_id, data_tests: [unique]}]

  - name: int_mentions_counted
    description: One row per current entry, with whether it counts as a source and, if not, why.
    columns: [{name: entry_id, data_tests: [unique]}]
