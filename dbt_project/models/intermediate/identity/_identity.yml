models:
  - name: int_entries_named
    description: >
      One row per entry, with its subject's identifier and its title as a name, a short name and words. Incremental.

  - name: int_namings
    description: >
      One row per pairing of an identifier and a title, without templates. Its `anchor` is what merging works on:
      the identifier, or the title where there is no link or the link is too generic to identify anything.

  - name: int_matches_by_name
    description: One row per anchor and stronger anchor that it shares an entry, a title or a short name with.

  - name: int_event_candidates
    description: One row per pair of titles, close in time, that share rare words, with how alike they are.

  - name: int_matches_by_event
    description: One row per pair of anchors whose titles tell one event within days of each other.

  - name: int_anchors_merged
    description: One row per anchor, with its item, and what it was merged into and why.
