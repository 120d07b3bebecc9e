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

  - name: combined_increment
    description: >
      The table function `combined_increment(since, until)`: one row per item, in the topic that it fits best, ranked
      across all topics. It has the columns of `daily_increment`, and its other topics in `also_in`.

  - name: combined_summary
    description: "The table function `combined_summary(since, until)`: one row per topic, summing up `combined_increment`."

  - name: axis_trends_until
    description: "The table function `axis_trends_until(last_day)`: `axis_trends`, in weeks that end on that day."
