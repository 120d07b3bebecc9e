models:
  - name: draft_items
    description: >
      The table function `draft_items(since, until)`: one row per row of `backlog`, in the order in which a draft for
      that window takes them. `due_because` is `window`, `left_over`, or null for an item that must be asked for by
      name. `doubt` is `disputed` or `unverified` for an item that may not be filed as fact, and `objection`
      is the latest note's words for why.
