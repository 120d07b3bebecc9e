models:
  - name: int_matches_by_title
    description: One row per handle, stronger handle with the same title, and rule that joins them.
    data_tests: [unique: {arguments: {column_name: "(handle, merged_into, rule, detail)"}}]

  - name: int_matches_by_short_name
    description: One row per handle, stronger handle with the same short name, and rule that joins them.
    data_tests: [unique: {arguments: {column_name: "(handle, merged_into, rule, detail)"}}]

  - name: int_matches_by_name
    description: One row per handle, stronger handle and rule that joins them by an entry, a title or a short name.
    data_tests: [unique: {arguments: {column_name: "(handle, merged_into, rule, detail)"}}]
