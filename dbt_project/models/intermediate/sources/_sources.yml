models:
  - name: int_entries_sourced
    description: >
      One row per entry, with its verdict, doubts, publishers and a fingerprint of its prose. Incremental.

  - name: int_mentions
    description: >
      One row per entry with its item, voice and time. `turn` orders who spoke first; `is_listed` entries put an
      item in the increment, and `is_report` leaves out digests too.

  - name: int_mentions_counted
    description: One row per current entry, with whether it counts as a source and, if not, why.

  - name: int_challenges
    description: One row per unwaived dispute or doubt raised on an item, with when it opens and closes.

  - name: int_item_states
    description: One row per item and stretch of time in which its sources, publishers and tier stay the same.
