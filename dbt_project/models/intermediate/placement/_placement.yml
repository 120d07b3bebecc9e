models:
  - name: int_sections
    description: One row per heading of a living document, with the axis that it stands for, if any.

  - name: int_terms_learned
    description: One row per term learned from the living document of a topic that ships with none.

  - name: int_phrases
    description: One row per spelling of each part of each term, ready to search for.

  - name: int_entries_placed
    description: One row per entry and topic that it speaks of, with its relevance and scored axes. Incremental.

  - name: int_items_placed
    description: One row per item and topic, from its entries, its card's category and the living document.

  - name: int_topic_axes
    description: One row per axis of a topic.

  - name: int_placements
    description: One row per item, topic and axis, for up to three axes.
