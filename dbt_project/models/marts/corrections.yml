models:
  - name: corrections
    description: One row per row of netnew-rules/corrections.csv.
    config:
      contract: {enforced: true}
    columns:
      - name: item_key
        data_type: varchar
        description: The item that `identifier` now belongs to; null if no file has it any more.
      - name: identifier
        data_type: varchar
        description: The item as the reviewer named it.
      - name: topic
        data_type: varchar
        description: Null means every topic.
      - name: decision
        data_type: varchar
        description: keep, drop, verified or pin.
      - name: set_axis
        data_type: varchar
        description: The axis that the reviewer chose.
      - name: same_as
        data_type: varchar
        description: An identifier of the item that it is.
      - name: split
        data_type: varchar
        description: Identifiers that must not be merged, separated by spaces.
      - name: comment
        data_type: varchar
        description: The reviewer's words.
      - name: position
        data_type: integer
        description: Its place in the file. The later row wins.
        data_tests: [unique]
      - name: verified_until
        data_type: timestamptz
        description: Doubts and disputes noted up to this time are lifted.
