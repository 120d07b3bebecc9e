models:
  - name: daily_increment
    description: One row per day, topic and item.
    columns:
      - name: day
        description: The day of its first mention in the window.
      - name: topic
        description: The topic, as its living document is named.
      - name: item_key
        description: The item's strongest identifier.
      - name: title
        description: As in `items`.
      - name: status
        description: >
          anchored if the living document held it, else net_new if this is its first window, else carried.
      - name: fit
        description: core, or adjacent for an item that only touches the topic.
      - name: axis
        description: Its first axis.
      - name: n_sources
        description: Independent voices by the window's end.
      - name: n_publishers
        description: Outside outlets by the window's end.
      - name: credibility
        description: Its tier at the window's end.
      - name: rank
        description: 1 is the first to read. Net new comes before the rest, and core before adjacent.
      - name: kind
        description: paper, release or event.
      - name: url
        description: Where to read it, if any note says.
      - name: evidence
        description: Its strongest evidence at the window's end.
      - name: first_seen_at
        description: Its first undiscarded mention as a subject in the inbox or a card; null if it has none.
      - name: is_changed
        description: It is net new, or its sources or tier changed in the window.
      - name: is_featured
        description: It is among the top increments, which the brief gives in full.
      - name: priority
        description: "For tonight's edit: high, medium, low, or hold until verified. Null if no edit is due."
