models:
  - name: draft_points
    description: >
      The table function `draft_points(item_keys)`: one row per key point, or sentence of one, that could stand beside
      the item's title in a living document, the best first. `signs` are the rows of `point_signs` behind its `score`.
