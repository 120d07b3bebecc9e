models:
  - name: near_misses
    description: >
      One row per day, topic and item that almost got a row in the increment; at most 20 a day and topic.
    config:
      contract: {enforced: true}
    data_tests:
      - unique: {arguments: {column_name: "(day, topic, item_key)"}}
    columns:
      - name: day
        data_type: date
        description: A day on which a note lists the item.
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: title
        data_type: varchar
        description: The item's title.
      - name: score
        data_type: double
        description: Its relevance to the topic.
      - name: reason
        data_type: varchar
        description: Why it fell short, with the words that spoke for it.
      - name: rule
        data_type: varchar
        description: terms, learned, or like_dropped for an item like those that a reviewer dropped.
      - name: rank
        data_type: bigint
        description: 1 is the nearest miss. Items that are new that day come first.
