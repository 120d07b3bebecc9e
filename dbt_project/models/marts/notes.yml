models:
  - name: notes
    description: One row per file read.
    config:
      contract: {enforced: true}
    columns:
      - name: path
        data_type: varchar
        description: Relative to the knowledge base, with `/`.
        data_tests: [unique]
      - name: kind
        data_type: varchar
        description: note, digest, candidates, card, living_doc or queue.
      - name: author
        data_type: varchar
        description: The folder under the inbox; null outside it.
      - name: noted_at
        data_type: timestamptz
        description: When the note was written; for a date alone, the start of its day.
      - name: day
        data_type: date
        description: The day in the knowledge base's zone.
      - name: time_basis
        data_type: varchar
        description: header_time, path_time, header_date, path_date, git or file.
      - name: noted_until
        data_type: timestamptz
        description: >
          The latest that it could have been written: `noted_at`, or for a date alone the end of its day.
      - name: n_entries
        data_type: bigint
        description: Its entries.
