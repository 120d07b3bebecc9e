models:
  - name: items
    description: One row per paper, release or event, with its counts as of the newest day.
    columns:
      - name: item_key
        description: The item's strongest identifier.
        data_tests: [unique]
      - name: kind
        description: paper, release or event.
      - name: title
        description: The best of its entries' titles; its key if it is only cited.
      - name: url
        description: Where to read it, if any note says.
      - name: first_seen_at
        description: Its first undiscarded mention as a subject in the inbox or a card; null if it has none.
      - name: n_notes
        description: Files with it as a subject.
      - name: n_authors
        description: Inbox authors with it as a subject, whether or not they count.
      - name: n_sources
        description: Independent voices with the item as a subject; at least 1.
      - name: n_publishers
        description: Distinct outside outlets that its entries link to or name.
      - name: evidence
        description: >
          The strongest held: peer_reviewed, preprint, official, several_publishers, one_publisher or none.
      - name: credibility
        description: very_high, high, medium or unverified.
