models:
  - name: window_files
    description: "The table function `window_files(since, until)`: one row per file that a brief for that window checked."

  - name: unplaced_items
    description: "The table function `unplaced_items(since, until)`: one row per item in those files that fits no topic."

  - name: item_standing
    description: >
      The table function `item_standing(topic, since, until)`: one row per item, with its status and sources in that
      window, even if no note of the window mentions it.

  - name: topic_identifiers
    description: >
      The table function `topic_identifiers(topic)`: one row per identifier of an item on the topic. The mark of
      `--since last` remembers them.

  - name: unbriefed_items
    description: >
      The table function `unbriefed_items(topic, arrived_after, briefed_identifiers)`: one row per item that
      `--since last` calls new.
