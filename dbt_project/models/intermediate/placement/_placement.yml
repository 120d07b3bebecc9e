models:
  - name: int_sections
    description: One row per heading of a living document, with the axis that it stands for, if any.
    data_tests:
      - unique: {arguments: {column_name: "(file_id, line)"}}

  - name: int_terms_learned
    description: One row per term learned from the living document of a topic that ships with none.
    data_tests:
      - unique: {arguments: {column_name: "(topic, axis, term)"}}

  - name: int_phrases
    description: One row per spelling of each part of each term, ready to search for.
    data_tests:
      - unique: {arguments: {column_name: "(term_id, part, needle)"}}

  - name: int_topic_axes
    description: One row per axis of a topic.
    data_tests:
      - unique: {arguments: {column_name: "(topic, axis)"}}

  - name: int_entries_placed
    description: One row per entry and topic that it speaks of, with its relevance and scored axes. Incremental.
    data_tests:
      - unique: {arguments: {column_name: "(entry_id, topic)"}}

  - name: int_votes_by_terms
    description: One row per item and topic, from the entry that decides for the item.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic)"}}

  - name: int_items_filed
    description: One row per item and place where a card or the living document files it. No topic means elsewhere.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic, axis, filed_by)"}}

  - name: int_items_placed
    description: One row per item and topic, with the sum of the votes for it.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic)"}}

  - name: int_items_reviewed
    description: One row per item and topic that a reviewer decided on.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic)"}}

  - name: int_placements
    description: One row per item, topic and axis, for up to three axes.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic, axis)"}}

  - name: int_neighbours
    description: One row per item and entry near it in the living document.
    data_tests:
      - unique: {arguments: {column_name: "(topic, item_key, neighbour_key)"}}
