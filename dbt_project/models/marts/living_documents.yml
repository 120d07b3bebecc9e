models:
  - name: living_documents
    description: One row per version of a living document that was ever in force.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(path, version_number)"}}]
    columns:
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: path
        data_type: varchar
        description: Relative to the knowledge base, with `/`.
      - name: version_number
        data_type: bigint
        description: Counts the versions known, from 1.
      - name: version_label
        data_type: varchar
        description: The version that it states, such as v3.27.
      - name: next_version_label
        data_type: varchar
        description: The label after that.
      - name: updated_at
        data_type: timestamptz
        description: When it came into force; null if it has always been there.
      - name: valid_from
        data_type: timestamptz
        description: "`updated_at`, or the year 1900."
      - name: valid_to
        data_type: timestamptz
        description: When the next version came; the year 9000 for the current one.
      - name: next_registers
        data_type: varchar[]
        description: The next free number of each register that it uses (C, D, O, P0, T).
