models:
  - name: held_items
    description: One row per living document, as it now stands, and item that it lists or cites.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(topic, item_key, path)"}}]
    columns:
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: path
        data_type: varchar
        description: The living document.
      - name: line
        data_type: integer
        description: The first line that has the item.
