models:
  - name: days
    description: One row per day with notes or cards.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "day"}}]
    columns:
      - name: day
        data_type: date
        description: The day in the knowledge base's zone.
      - name: starts_at
        data_type: timestamptz
        description: Its first moment.
      - name: ends_at
        data_type: timestamptz
        description: The next day's first moment.
      - name: n_notes
        data_type: bigint
        description: Its notes and cards.
