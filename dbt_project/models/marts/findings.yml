models:
  - name: findings
    description: One row per problem that is open on the newest day.
    columns:
      - name: finding_key
        description: The rule and what it is about. It stays the same from day to day, and a waiver names it.
        data_tests: [unique]
      - name: rule
        description: The rule that found it.
      - name: severity
        description: error, warning or info. An error fails `netnew check`.
      - name: item_key
        description: The item that it is about, if any.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: Counts from 1.
      - name: message
        description: What is wrong.
      - name: first_seen_on
        description: The day on which its cause first showed.
      - name: due_on
        description: "`first_seen_on` plus the rule's days until due."
      - name: age_days
        description: Days from `first_seen_on` to the newest day.
      - name: next_step
        description: What to do about it.
