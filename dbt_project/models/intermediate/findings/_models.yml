models:
  - name: int_cards
    description: One row per card, numbered within its item.
    data_tests: [unique: {arguments: {column_name: "(item_key, card_number)"}}]

  - name: int_findings_challenged
    description: One row per spell in which an item is disputed, or its claim unverified.
    data_tests: [unique: {arguments: {column_name: "(finding_key, opened_at)"}}]

  - name: int_findings_stale_queue
    description: One row per queued paper that has a card.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_findings_trending_without_card
    description: One row per core paper listed on three days, open until it has a card.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_findings_duplicate_card
    description: One row per paper with several cards.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_findings_unreadable_file
    description: One row per file that was skipped or only partly read.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_findings_undated_note
    description: One row per note or card that states no date.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_findings_overlapping_voices
    description: One row per pair of voices whose picks, within a day of each other, overlap far beyond chance.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_findings_thin_note
    description: One row per note that yields far less than its length and links suggest.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_findings_guessed_entries
    description: One row per note with many entries that only a guess has found, at the line of the first.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_findings_noticed
    description: One row per file and thing that was guessed in reading it, such as its encoding.
    columns: [{name: finding_key, data_tests: [unique]}]

  - name: int_finding_history
    description: One row per spell of any finding that is not waived, with its wording.
    data_tests: [unique: {arguments: {column_name: "(finding_key, opened_at)"}}]
