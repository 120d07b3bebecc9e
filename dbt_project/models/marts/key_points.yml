models:
  - name: key_points
    description: One row per quotable passage of a report of an item.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(item_key, rank)"}}]
    columns:
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: rank
        data_type: bigint
        description: The order in which to quote them.
      - name: quote
        data_type: varchar
        description: The passage, without markup or links. A long one is cut to the sentences that say what is proposed.
      - name: is_chinese
        data_type: boolean
        description: It is written in Chinese, however many English terms it has.
      - name: path
        data_type: varchar
        description: Relative to the knowledge base, with `/`.
      - name: line
        data_type: integer
        description: Counts from 1.
      - name: noted_at
        data_type: timestamptz
        description: When the note was written; for a date alone, the start of its day.
      - name: restates
        data_type: boolean
        description: >
          It says much the same as the first passage in its language or the one before it, is one voice's second
          telling, or announces the work again.
