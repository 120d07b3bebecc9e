models:
  - name: finding_history
    description: One row per spell of a problem that today's files show, open or closed.
    columns:
      - name: finding_key
        description: The rule and what it is about. It stays the same from day to day, and a waiver names it.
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
      - name: next_step
        description: What to do about it.
      - name: message_zh
        description: "`message` in Chinese."
      - name: next_step_zh
        description: "`next_step` in Chinese."
      - name: is_general
        description: Every topic's brief shows it.
      - name: opened_at
        description: When briefs start to show it.
      - name: closed_at
        description: When it closes; the year 9000 if it has no end.
