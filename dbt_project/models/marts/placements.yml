models:
  - name: placements
    description: >
      One row per item, topic and axis, for up to three axes.
    config:
      contract: {enforced: true}
    data_tests:
      - unique: {arguments: {column_name: "(item_key, topic, axis)"}}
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
        description: The pull of its terms and learned words towards this axis.
      - name: reason
        data_type: varchar
        description: The terms and learned words that decided, or who filed it there.
      - name: fit
        data_type: varchar
        description: core, or adjacent for an item that only touches the topic.
      - name: relevance
        data_type: double
        description: How much it speaks of the topic. 1 or more is core.
      - name: rule
        data_type: varchar
        description: "What put it in the topic: reviewer, living_document, card_category, terms or learned."
      - name: axis_rule
        data_type: varchar
        description: "What chose the axis: one of those, like_moved or fallback."
      - name: section
        data_type: varchar
        description: For the first axis, the heading of the living document where its like stand, as written.
      - name: section_line
        data_type: integer
        description: That heading's line.
