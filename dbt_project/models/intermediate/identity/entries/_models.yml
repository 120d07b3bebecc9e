models:
  - name: int_new_titles
    description: One row per title of the files not yet processed, as a name and a short name.
    columns: [{name: title, data_tests: [unique]}]

  - name: int_new_title_words
    description: One row per such title, with its words in English, and which of them are names, numbers and events.
    columns: [{name: title, data_tests: [unique]}]

  - name: int_entries_named
    description: >
      One row per entry, with its subject's identifier and its title as a name, a short name and words. Incremental.
    columns: [{name: entry_id, data_tests: [unique]}]
