models:
  - name: texts
    description: One row per entry, and one per file for the text outside its entries. `search` reads it.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(item_key, path, line, text)"}}]
    columns:
      - name: item_key
        data_type: varchar
        description: The entry's item; null for text that is about no item.
      - name: path
        data_type: varchar
        description: Relative to the knowledge base, with `/`.
      - name: line
        data_type: integer
        description: The line on which the text begins. It keeps its line breaks.
      - name: day
        data_type: date
        description: The day in the knowledge base's zone.
      - name: noted_at
        data_type: timestamptz
        description: When it was written; for a date alone, the start of its day.
      - name: noted_until
        data_type: timestamptz
        description: The latest that it could have been written.
      - name: text
        data_type: varchar
        description: The whole text, title included.
