models:
  - name: daily_summary
    description: One row per day and topic that has items, with the version advice.
    columns:
      - name: day
        description: The day in the knowledge base's zone.
      - name: topic
        description: The topic, as its living document is named.
      - name: n_net_new
        description: Core items that are net new.
      - name: n_adjacent
        description: Adjacent items that are net new.
      - name: n_carried
        description: Carried items.
      - name: n_anchored
        description: Anchored items.
      - name: n_high_priority
        description: Edits of high priority.
      - name: n_ready
        description: Edits that need not wait.
      - name: n_on_hold
        description: Edits that wait for verification.
      - name: warrants_new_version
        description: Five edits are ready, or three with one of high priority.
