models:
  - name: authors
    description: One row per author and topic, with the core items that the author reported.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(author, topic)"}}]
    columns:
      - name: author
        data_type: varchar
        description: The folder under the inbox. For a card it is who filed it, or `cards` if the card does not say.
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: n_items
        data_type: bigint
        description: Items that the author reported.
      - name: n_firsts
        data_type: bigint
        description: Those that nobody had reported before.
      - name: n_only
        data_type: bigint
        description: Those that nobody else has reported.

unit_tests:
  - name: a_card_counts_for_whoever_filed_it
    model: authors
    given:
      - input: ref('stg_files')
        rows: [{file_id: 1, author: ann}, {file_id: 2}]
      - input: ref('stg_entries')
        rows: [{entry_id: 1}, {entry_id: 2, filed_by: bo}, {entry_id: 3}]
      - input: ref('int_placements')
        rows: [{item_key: x, topic: t, rank: 1, fit: core}, {item_key: y, topic: t, rank: 1, fit: core}]
      - input: ref('int_mentions')
        rows:
          - {entry_id: 1, file_id: 1, item_key: x, turn: 2, is_report: true}
          - {entry_id: 2, file_id: 2, item_key: x, turn: 1, is_report: true}
          - {entry_id: 3, file_id: 2, item_key: y, turn: 3, is_report: true}
    expect:
      rows:
        - {author: ann, n_items: 1, n_firsts: 0, n_only: 0}
        - {author: bo, n_items: 1, n_firsts: 1, n_only: 0}
        - {author: cards, n_items: 1, n_firsts: 1, n_only: 1}
