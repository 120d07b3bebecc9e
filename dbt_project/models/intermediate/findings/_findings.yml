models:
  - name: int_cards
    description: One row per card, numbered within its item.

  - name: int_findings_challenged
    description: One row per spell in which an item is disputed, or its claim unverified.

  - name: int_findings_stale_queue
    description: One row per queued paper that has a card.

  - name: int_findings_trending_without_card
    description: One row per core paper listed on three days, open until it has a card.

  - name: int_findings_duplicate_card
    description: One row per paper with several cards.

  - name: int_findings_unreadable_file
    description: One row per file that was skipped or only partly read.

  - name: int_findings_undated_note
    description: One row per note or card that states no date.

  - name: int_findings_overlapping_voices
    description: >
      One row per pair of voices that share ten or more picks within a day of each other, which is at least 30% of
      what they could share and 1.5 times what chance would give.
