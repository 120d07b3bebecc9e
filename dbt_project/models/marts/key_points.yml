models:
  - name: key_points
    description: One row per quotable passage of a report of an item.
    columns:
      - name: item_key
        description: The item's strongest identifier.
      - name: rank
        description: The order in which to quote them.
      - name: quote
        description: The passage, without markup or links, cut at a sentence.
      - name: is_chinese
        description: It has Chinese characters.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: Counts from 1.
      - name: noted_at
        description: When the note was written; for a date alone, the start of its day.
