models:
  - name: daily_increment
    description: One row per day, topic and item.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(day, topic, item_key)"}}]
    columns:
      - name: day
        data_type: date
        description: The day of its first mention in the window.
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: title
        data_type: varchar
        description: As in `items`.
      - name: status
        data_type: varchar
        description: >
          anchored if the living document held it, else net_new if this is its first window, else carried.
      - name: fit
        data_type: varchar
        description: core, or adjacent for an item that only touches the topic.
      - name: axis
        data_type: varchar
        description: Its first axis.
      - name: n_sources
        data_type: integer
        description: Independent voices by the window's end.
      - name: n_publishers
        data_type: integer
        description: Outside outlets by the window's end.
      - name: credibility
        data_type: varchar
        description: Its tier at the window's end.
      - name: rank
        data_type: bigint
        description: 1 is the first to read. Net new comes before the rest, and core before adjacent.
      - name: kind
        data_type: varchar
        description: paper, release or event.
      - name: url
        data_type: varchar
        description: Where to read it, if any note says.
      - name: evidence
        data_type: varchar
        description: Its strongest evidence at the window's end.
      - name: first_seen_at
        data_type: timestamptz
        description: Its first undiscarded mention as a subject in the inbox or a card; null if it has none.
      - name: is_changed
        data_type: boolean
        description: It is net new, or its sources or tier changed in the window.
      - name: is_featured
        data_type: boolean
        description: It is among the top increments, which the brief gives in full.
      - name: priority
        data_type: varchar
        description: "For tonight's edit: high, medium, low, or hold until verified. Null if no edit is due."
      - name: hold_reason
        data_type: varchar
        description: Why it should be verified first, if it should. One of disputed, doubted and no_outside_source.
      - name: is_pinned
        data_type: boolean
        description: A reviewer put it among the top ones.
      - name: relevance
        data_type: double
        description: As in `placements`.
      - name: interest
        data_type: double
        description: The sum of its signals in `seeds/rank_signals.csv`, which `rank` goes by.
      - name: ranked_by
        data_type: varchar[]
        description: The signals that speak for it, strongest first.
      - name: why
        data_type: varchar
        description: The two of those that set it apart most from the other rows, in a few words.
      - name: why_zh
        data_type: varchar
        description: "`why` in Chinese."
