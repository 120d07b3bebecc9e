models:
  - name: item_states
    description: One row per listed item and stretch of time in which its counts and tier stay the same.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(item_key, valid_from)"}}]
    columns:
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: valid_from
        data_type: timestamptz
        description: The time of the note that brought this state, or at which a dispute closed.
      - name: valid_to
        data_type: timestamptz
        description: When the next state begins; in the year 9000 for the last.
      - name: n_sources
        data_type: integer
        description: Independent voices so far; at least 1.
      - name: n_publishers
        data_type: integer
        description: Distinct outside outlets so far.
      - name: evidence
        data_type: varchar
        description: The strongest held so far, as in `items`.
      - name: credibility
        data_type: varchar
        description: very_high, high, medium or unverified.
      - name: is_disputed
        data_type: boolean
        description: Whether a dispute is open.
      - name: is_doubted
        data_type: boolean
        description: Whether an entry's doubt of its own source is open.
