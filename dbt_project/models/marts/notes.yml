models:
  - name: notes
    description: One row per file read.
    columns:
      - name: path
        description: Relative to the knowledge base, with `/`.
        data_tests: [unique]
      - name: kind
        description: note, digest, candidates, card, living_doc or queue.
      - name: author
        description: The folder under the inbox; null outside it.
      - name: noted_at
        description: When the note was written; for a date alone, the start of its day.
      - name: day
        description: The day in the knowledge base's zone.
      - name: time_basis
        description: header_time, path_time, header_date, path_date, git or file.
      - name: noted_until
        description: >
          The latest that it could have been written: `noted_at`, or for a date alone the end of its day.
      - name: n_entries
        description: Its entries.
