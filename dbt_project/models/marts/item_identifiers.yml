models:
  - name: item_identifiers
    description: One row per identifier, with the reason for each merge.
    config:
      contract: {enforced: true}
    columns:
      - name: identifier
        data_type: varchar
        description: An `arxiv:`, `doi:`, `cve:`, `ietf:`, `hf:`, `github:`, `url:` or `name:` identifier, or `entry:` for a split entry.
        data_tests: [unique]
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: merged_into
        data_type: varchar
        description: The identifier that it was merged into; null for a key, a title that is only an alias, or a link's former name.
      - name: merge_reason
        data_type: varchar
        description: same_entry, same_title, short_name, same_event or reviewer.
      - name: merge_detail
        data_type: varchar
        description: The title, name or words that the two share.
      - name: merge_rule
        data_type: varchar
        description: The name of the rule that made the merge, such as `title_of_paper` or `name_and_version`.
