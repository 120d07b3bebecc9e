models:
  - name: int_living_versions
    description: One row per version of a living document, with the time in which it was in force.

  - name: int_holdings
    description: One row per item that a version of a living document lists or cites.

  - name: int_topic_mentions
    description: >
      One row per topic and listed entry of an item placed in it: all that `increment` needs of the entry.
