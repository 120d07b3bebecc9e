models:
  - name: mentions
    description: One row per item in an entry.
    columns:
      - name: item_key
        description: The item's strongest identifier.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: Counts from 1.
      - name: author
        description: The folder under the inbox; null outside it.
      - name: noted_at
        description: When the note was written; for a date alone, the start of its day.
      - name: day
        description: The day in the knowledge base's zone.
      - name: role
        description: subject or citation.
      - name: verdict
        description: kept or discarded.
      - name: counts_as_source
        description: True for the first own report of each voice.
      - name: not_counted_because
        description: same_voice, copy, secondhand, discarded, citation, digest, card, living_doc or queue.
      - name: derived_from
        description: The entry that it copies, or the note that it names as its source.
      - name: title
        description: The entry's title, as written.
      - name: excerpt
        description: The entry's first key point, else the start of its text.
      - name: publishers
        description: The outlets that the entry links to or names.
