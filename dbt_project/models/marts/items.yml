models:
  - name: items
    description: One row per paper, release or event, with its counts as of the newest day.
    config:
      contract: {enforced: true}
    columns:
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
        data_tests: [unique]
      - name: kind
        data_type: varchar
        description: paper, release or event.
      - name: title
        data_type: varchar
        description: The best of its entries' titles; its key if it is only cited.
      - name: url
        data_type: varchar
        description: Where to read it, if any note says.
      - name: first_seen_at
        data_type: timestamptz
        description: Its first undiscarded mention as a subject in the inbox or a card; null if it has none.
      - name: n_notes
        data_type: bigint
        description: Files with it as a subject.
      - name: n_authors
        data_type: bigint
        description: Inbox authors with it as a subject, whether or not they count.
      - name: n_sources
        data_type: integer
        description: Independent voices with the item as a subject; at least 1.
      - name: n_publishers
        data_type: integer
        description: Distinct outside outlets that its entries link to or name.
      - name: evidence
        data_type: varchar
        description: >
          The strongest held: peer_reviewed, preprint, official, several_publishers, one_publisher or none.
      - name: credibility
        data_type: varchar
        description: very_high, high, medium or unverified.
