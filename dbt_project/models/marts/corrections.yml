models:
  - name: corrections
    description: One row per row of netnew-rules/corrections.csv.
    columns:
      - name: item_key
        description: The item that `identifier` now belongs to; null if no file has it any more.
      - name: identifier
        description: The item as the reviewer named it.
      - name: topic
        description: Null means every topic.
      - name: decision
        description: keep or drop.
      - name: set_axis
        description: The axis that the reviewer chose.
      - name: same_as
        description: An identifier of the item that it is.
      - name: split
        description: Identifiers that must not be merged, separated by spaces.
      - name: comment
        description: The reviewer's words.
      - name: position
        description: Its place in the file. The later row wins.
