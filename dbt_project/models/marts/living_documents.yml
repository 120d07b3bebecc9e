models:
  - name: living_documents
    description: One row per version of a living document that was ever in force.
    columns:
      - name: topic
        description: The topic, as its living document is named.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: version_number
        description: Counts the versions known, from 1.
      - name: version_label
        description: The version that it states, such as v3.27.
      - name: next_version_label
        description: The label after that.
      - name: updated_at
        description: When it came into force; null if it has always been there.
      - name: valid_from
        description: "`updated_at`, or the year 1900."
      - name: valid_to
        description: When the next version came; the year 9000 for the current one.
      - name: next_registers
        description: The next free number of each register that it uses (C, D, O, P0, T).
