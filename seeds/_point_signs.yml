seeds:
  - name: point_signs
    description: >
      One row per sign that a passage would, or would not, stand well beside an item's title in a living document.
      `draft_points` adds up the weights of a passage's signs. The brief's first point gains nothing if it has a fault.
    config:
      column_types: {weight: double, is_fault: boolean}
