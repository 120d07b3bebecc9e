models:
  - name: int_days
    description: One row per day with notes or cards.
    columns: [{name: day, data_tests: [unique]}]

  - name: int_listed_entries
    description: One row per entry that puts a placed item in the increment, with the load that brought it.
    columns: [{name: entry_id, data_tests: [unique]}]

  - name: int_mentions_held
    description: One row per topic and listed entry, with what the living document held when it was written.
    data_tests: [unique: {arguments: {column_name: "(topic, entry_id)"}}]

  - name: int_entry_acclaim
    description: One row per entry with a score, votes or a highlight, each from 0 to 1 among its author's others.
    columns: [{name: entry_id, data_tests: [unique]}]

  - name: int_topic_mentions
    description: One row per topic and listed entry of an item placed in it, with all that the increment needs of it.
    data_tests: [unique: {arguments: {column_name: "(topic, entry_id)"}}]

  - name: int_daily_increment
    description: One row per day, topic and item, judged by the macro that `increment` uses for any other window.
    data_tests: [unique: {arguments: {column_name: "(day, topic, item_key)"}}]

  - name: int_quotes
    description: One row per quotable passage of a report of an item, cut to the sentences that are worth quoting.
    data_tests: [unique: {arguments: {column_name: "(item_key, entry_id, ordinal)"}}]

  - name: int_key_points
    description: One row per quote of an item, in the order in which to show them, and whether it only says the same again.
    data_tests: [unique: {arguments: {column_name: "(item_key, rank)"}}]
