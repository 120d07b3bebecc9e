models:
  - name: int_challenges
    description: One row per dispute or doubt raised on an item and not lifted, with when it opens and closes.
    data_tests: [unique: {arguments: {column_name: "(rule, turn)"}}]

  - name: int_item_changes
    description: One row per item and moment at which its sources, evidence or challenges change, with by how much.
    data_tests: [unique: {arguments: {column_name: "(item_key, changed_at)"}}]

  - name: int_item_states
    description: One row per item and stretch of time in which its sources, publishers and tier stay the same.
    data_tests: [unique: {arguments: {column_name: "(item_key, valid_from)"}}]

  - name: int_item_titles
    description: One row per item that has a title, with the best of them.
    columns: [{name: item_key, data_tests: [unique]}]

  - name: int_items
    description: One row per paper, release or event, with its counts as of the newest day.
    columns: [{name: item_key, data_tests: [unique]}]
