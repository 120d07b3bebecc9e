# A column is text unless `column_types` says otherwise.
seeds:
  - name: axes
    description: One row per axis of a topic that ships with netnew.
    config:
      column_types: {number: text}
  - name: terms
    description: >
      One row per concept that places an item. In `term`, `|` separates spellings, and ` + ` joins parts that must all
      occur. `weight` is its pull towards its axis.
    config:
      column_types: {weight: text}
  - name: term_kinds
    description: >
      One row per kind of term: what it adds to an entry's relevance from the title, from the description of a bare
      name and from the body, the share of that which is left when no `context` term occurs, and its default weight.
    config:
      column_types: {in_title: double, in_description: double, in_body: double, without_context: double, axis_weight: double}
  - name: markers
    description: One row per meaning of a label, heading or phrase. The extractors read this file too.
  - name: words
    description: One row per word that titles are compared without, or by another word.
  - name: publishers
    description: One row per host, DOI prefix or name of a publisher, with its standing.
  - name: credibility_tiers
    description: One row per way to earn a tier. An item takes the best that it earns.
    config:
      column_types: {min_sources: text, min_publishers: text}
  - name: finding_rules
    description: One row per finding rule, with its severity, days until due, wording and next step.
    config:
      column_types: {due_days: integer, is_general: boolean}
  - name: guessing_rules
    description: One row per rule for finding entries that is often wrong on a new author, with its usual mistake.
  - name: denials
    description: >
      One row per phrase by which a sentence says what a thing is not about. Where there is a `pattern`, a sentence
      with the phrase must match that regular expression too.
    config:
      column_types: {pattern: text}
  - name: thresholds
    description: One row per number that identity and the counting of sources decide by, with what it means.
    config:
      column_types: {value: double}
  - name: event_rules
    description: One row per kind of pair of titles, with how alike the two must be to tell one event.
    config:
      column_types:
        {min_title_similarity: double, min_similarity: double, min_shared: integer, min_rare: integer, allows_swap: boolean}
