models:
  - name: daily_summary
    description: One row per day and topic that has items, with the version advice.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(day, topic)"}}]
    columns:
      - name: day
        data_type: date
        description: The day in the knowledge base's zone.
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: n_net_new
        data_type: bigint
        description: Core items that are net new.
      - name: n_adjacent
        data_type: bigint
        description: Adjacent items that are net new.
      - name: n_carried
        data_type: bigint
        description: Carried items.
      - name: n_anchored
        data_type: bigint
        description: Anchored items.
      - name: n_high_priority
        data_type: bigint
        description: Edits of high priority.
      - name: n_ready
        data_type: bigint
        description: Edits that need not wait.
      - name: n_on_hold
        data_type: bigint
        description: Edits that wait for verification.
      - name: warrants_new_version
        data_type: boolean
        description: Five edits are ready, or three with one of high priority.
