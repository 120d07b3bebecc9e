models:
  - name: topic_axes
    description: >
      One row per axis of a topic.
    config:
      contract: {enforced: true}
    data_tests:
      - unique: {arguments: {column_name: "(topic, axis)"}}
    columns:
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: axis
        data_type: varchar
        description: "Its key: declared in the rules, or a heading of the living document."
      - name: position
        data_type: bigint
        description: Its place in the topic's order.
      - name: name_en
        data_type: varchar
        description: Its name in English.
      - name: name_zh
        data_type: varchar
        description: Its name in Chinese.
      - name: section
        data_type: varchar
        description: Its heading in the living document, if it has one.
      - name: is_fallback
        data_type: boolean
        description: It takes the items that fit the topic but no axis.
      - name: number
        data_type: integer
        description: Its number in axes.csv, if it is declared there.
      - name: section_line
        data_type: integer
        description: The line of its heading.
