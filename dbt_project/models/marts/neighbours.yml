models:
  - name: neighbours
    description: >
      One row per item and entry near it in the living document, as that stood when the item was first seen.
    columns:
      - name: topic
        description: The topic, as its living document is named.
      - name: item_key
        description: The item's strongest identifier.
      - name: rank
        description: 1 to 3; 1 is the nearest.
      - name: neighbour_key
        description: The entry's item.
      - name: title
        description: The entry's title.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: The entry's line in that version.
