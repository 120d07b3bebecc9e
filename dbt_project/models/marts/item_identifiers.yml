models:
  - name: item_identifiers
    description: One row per identifier, with the reason for each merge.
    columns:
      - name: identifier
        description: An `arxiv:`, `doi:`, `cve:`, `ietf:`, `hf:`, `github:`, `url:` or `name:` identifier.
        data_tests: [unique]
      - name: item_key
        description: The item's strongest identifier.
      - name: merged_into
        description: The identifier that it was merged into; null for a key, or a title that is only an alias.
      - name: merge_reason
        description: same_entry, same_title, short_name, same_event or reviewer.
      - name: merge_detail
        description: The title, name or words that the two share.
