models:
  - name: neighbours
    description: >
      One row per item and entry close to it in the living document, as that stood when the item was first seen.
    config:
      contract: {enforced: true}
    data_tests:
      - unique: {arguments: {column_name: "(topic, item_key, neighbour_key)"}}
    columns:
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: rank
        data_type: bigint
        description: 1 to 3; 1 is the nearest.
      - name: neighbour_key
        data_type: varchar
        description: The entry's item.
      - name: title
        data_type: varchar
        description: The entry's title.
      - name: path
        data_type: varchar
        description: Relative to the knowledge base, with `/`.
      - name: line
        data_type: integer
        description: The entry's line in that version.
      - name: closeness
        data_type: double
        description: How much of their telling words the two titles share, up to 1.
