models:
  - name: mentions
    description: One row per item in an entry.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(item_key, path, line, role, title)"}}]
    columns:
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: path
        data_type: varchar
        description: Relative to the knowledge base, with `/`.
      - name: line
        data_type: integer
        description: Counts from 1.
      - name: author
        data_type: varchar
        description: The folder under the inbox; null outside it.
      - name: noted_at
        data_type: timestamptz
        description: When the note, or the entry's dated section of it, was written; for a date alone, the start of its day.
      - name: day
        data_type: date
        description: The day in the knowledge base's zone.
      - name: role
        data_type: varchar
        description: subject or citation.
      - name: verdict
        data_type: varchar
        description: kept or discarded.
      - name: counts_as_source
        data_type: boolean
        description: True for the first own report of each voice.
      - name: not_counted_because
        data_type: varchar
        description: same_voice, copy, secondhand, discarded, citation, digest, card, living_doc or queue.
      - name: derived_from
        data_type: varchar
        description: The entry that it copies, or the note that it names as its source.
      - name: title
        data_type: varchar
        description: The entry's title, as written.
      - name: excerpt
        data_type: varchar
        description: The entry's first key point, else the start of its text.
      - name: publishers
        data_type: varchar[]
        description: The outlets that the entry links to or names.
      - name: rule
        data_type: varchar
        description: The name of the rule that found the entry.
      - name: filed_by
        data_type: varchar
        description: Who filed the card, if the entry is a card that says so.
      - name: entry_key
        data_type: varchar
        description: How a reviewer's `split` names the entry; null for a citation.
