models:
  - name: topic_axes
    description: One row per axis of a topic.
    columns:
      - name: topic
        description: The topic, as its living document is named.
      - name: axis
        description: "Its key: declared in the rules, or a heading of the living document."
      - name: position
        description: Its place in the topic's order.
      - name: name_en
        description: Its name in English.
      - name: name_zh
        description: Its name in Chinese.
      - name: section
        description: Its heading in the living document, if it has one.
      - name: is_fallback
        description: It takes the items that fit the topic but no axis.
