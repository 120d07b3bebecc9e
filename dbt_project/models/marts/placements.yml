models:
  - name: placements
    description: One row per item, topic and axis, for up to three axes.
    config:
      contract: {enforced: true}
    columns:
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: axis
        data_type: varchar
        description: The axis, a key of `topic_axes`.
      - name: rank
        data_type: bigint
        description: 1 is the best axis.
      - name: score
        data_type: double
        description: The pull of its terms towards this axis.
      - name: reason
        data_type: varchar
        description: The terms that matched, or who filed it there.
      - name: fit
        data_type: varchar
        description: core, or adjacent for an item that only touches the topic.
      - name: relevance
        data_type: double
        description: How much it speaks of the topic. 1 or more is core.
