models:
  - name: increment
    description: >
      The table function `increment(since, until)`: one row per topic and item mentioned from `since` up to, but not
      including, `until`. It has the columns of `daily_increment`. `arrived_after` and `new_items` are netnew's own,
      for `--since last`.
