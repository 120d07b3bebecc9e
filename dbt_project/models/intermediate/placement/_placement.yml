models:
  - name: int_topics
    description: One row per topic that is on.
    data_tests:
      - unique: {arguments: {column_name: "(topic)"}}

  - name: int_headings
    description: One row per heading of a living document, with whether it is subject matter.
    data_tests:
      - unique: {arguments: {column_name: "(file_id, line)"}}

  - name: int_sections
    description: One row per heading of a living document, with the axis that it stands for, if any.
    data_tests:
      - unique: {arguments: {column_name: "(file_id, line)"}}

  - name: int_topic_axes
    description: One row per axis of a topic, with the axes of the terms that pull towards it.
    data_tests:
      - unique: {arguments: {column_name: "(topic, axis)"}}

  - name: int_spellings
    description: One row per spelling of each part of each term that is in force.
    data_tests:
      - unique: {arguments: {column_name: "(term_id, part, phrase)"}}

  - name: int_phrases
    description: One row per part of a term and spelling that differs in more than its ending, ready to search for.
    data_tests:
      - unique: {arguments: {column_name: "(term_id, part, needle)"}}

  - name: int_passages
    description: One row per text of an entry and place in it (title, description or body), as spaced stems.
    data_tests:
      - unique: {arguments: {column_name: "(text_id, place)"}}

  - name: int_phrases_found
    description: One row per text of an entry and phrase that it holds, with the best place where it does.
    data_tests:
      - unique: {arguments: {column_name: "(text_id, needle)"}}

  - name: int_terms_found
    description: One row per text of an entry and term that it holds, with the best place where it does.
    data_tests:
      - unique: {arguments: {column_name: "(text_id, term_id)"}}

  - name: int_entries_placed
    description: One row per entry and topic that it speaks for or against, with its relevance and axes. Incremental.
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

  - name: int_items_reviewed
    description: One row per item and topic that a reviewer decided on.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic)"}}

  - name: int_votes
    description: One row per vote for or against a topic, for an axis, or both.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic, rule, axis, words)"}}

  - name: int_items_voted
    description: One row per item and topic, with what terms, cards, the living document and reviewers say.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic)"}}

  - name: int_items_placed
    description: One row per item and topic that it fits or almost fits, after learning.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic)"}}

  - name: int_axes_ranked
    description: One row per item, topic and axis, for up to three axes.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic, axis)"}}

  - name: int_section_entries
    description: One row per entry of a living document's section, with the axis that its terms pull to most.
    data_tests:
      - unique: {arguments: {column_name: "(entry_id)"}}

  - name: int_axis_sections
    description: One row per axis and section of the living document that takes its items.
    data_tests:
      - unique: {arguments: {column_name: "(topic, axis, line)"}}

  - name: int_placements
    description: One row per item, topic and axis, with a section for the first axis.
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic, axis)"}}

  - name: int_near_misses
    description: One row per day, topic and item that almost got a row.
    data_tests:
      - unique: {arguments: {column_name: "(day, topic, item_key)"}}

  - name: int_held_words
    description: One row per entry of a version of a living document and telling word of its title.
    data_tests:
      - unique: {arguments: {column_name: "(topic, valid_from, entry_id, word)"}}

  - name: int_neighbours
    description: One row per item and entry close to it in the living document.
    data_tests:
      - unique: {arguments: {column_name: "(topic, item_key, neighbour_key)"}}
