models:
  - name: findings
    description: One row per problem that is open on the newest day.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "finding_key"}}]
    columns:
      - name: finding_key
        data_type: varchar
        description: The rule and what it is about. It stays the same from day to day, and a waiver names it.
      - name: rule
        data_type: varchar
        description: The rule that found it.
      - name: severity
        data_type: varchar
        description: error, warning or info. An error fails `netnew check`.
      - name: item_key
        data_type: varchar
        description: The item that it is about, if any.
      - name: path
        data_type: varchar
        description: Relative to the knowledge base, with `/`.
      - name: line
        data_type: integer
        description: Counts from 1.
      - name: message
        data_type: varchar
        description: What is wrong.
      - name: first_seen_on
        data_type: date
        description: The day on which its cause first showed.
      - name: due_on
        data_type: date
        description: "`first_seen_on` plus the rule's days until due."
      - name: age_days
        data_type: bigint
        description: Days from `first_seen_on` to the newest day.
      - name: next_step
        data_type: varchar
        description: What to do about it.
