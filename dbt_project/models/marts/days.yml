models:
  - name: days
    description: One row per day with notes or cards.
    columns:
      - name: day
        description: The day in the knowledge base's zone.
      - name: starts_at
        description: Its first moment.
      - name: ends_at
        description: The next day's first moment.
      - name: n_notes
        description: Its notes and cards.
