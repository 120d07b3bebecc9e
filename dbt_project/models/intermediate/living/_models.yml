models:
  - name: int_living_versions
    description: One row per version of a living document, with the time in which it was in force.
    data_tests: [unique: {arguments: {column_name: "(path, version_number)"}}]

  - name: int_holdings
    description: One row per place where a version of a living document lists or cites an item.
    data_tests: [unique: {arguments: {column_name: "(path, valid_from, item_key, line, entry_id)"}}]
