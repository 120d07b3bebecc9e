models:
  - name: placements
    description: One row per item, topic and axis, for up to three axes.
    columns:
      - name: item_key
        description: The item's strongest identifier.
      - name: topic
        description: The topic, as its living document is named.
      - name: axis
        description: The axis, a key of `topic_axes`.
      - name: rank
        description: 1 is the best axis.
      - name: score
        description: The pull of its terms towards this axis.
      - name: reason
        description: The terms that matched, or who filed it there.
      - name: fit
        description: core, or adjacent for an item that only touches the topic.
      - name: relevance
        description: How much it speaks of the topic. 1 or more is core.
