models:
  - name: int_new_link_publishers
    description: One row per entry not yet processed and publisher that it links to, with that one's standing.
    data_tests: [unique: {arguments: {column_name: "(entry_id, standing, publisher, project)"}}]

  - name: int_new_entry_publishers
    description: One row per such entry that links to or names a publisher, with the evidence that this gives.
    columns: [{name: entry_id, data_tests: [unique]}]

  - name: int_new_entry_shingles
    description: One row per such entry with prose, with the hashes of its runs of five words.
    columns: [{name: entry_id, data_tests: [unique]}]

  - name: int_entries_sourced
    description: >
      One row per entry, with its verdict, doubts, publishers and a fingerprint of its prose. Incremental.
    columns: [{name: entry_id, data_tests: [unique]}]
