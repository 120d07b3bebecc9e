models:
  - name: stg_files
    description: >
      One row per file or stored version, with its day, its last possible moment, and digests told from notes.

  - name: stg_entries
    description: One row per row of `raw.entries`.

  - name: stg_links
    description: One row per row of `raw.links`.

  - name: stg_flags
    description: One row per verdict, doubt, dispute or claim of peer review on an entry or above it.

  - name: stg_points
    description: One row per row of `raw.points`.

  - name: stg_named_sources
    description: One row per row of `raw.named_sources`.

  - name: stg_signals
    description: One row per row of `raw.signals`.

  - name: stg_texts
    description: One row per row of `raw.texts`.

  - name: stg_notices
    description: One row per row of `raw.notices`.

  - name: stg_headings
    description: One row per row of `raw.headings`.

  - name: stg_axes
    description: The seed `axes`, with the team's rows in place of those with the same key.

  - name: stg_terms
    description: The seed `terms`, with the team's rows in place of those with the same key.

  - name: stg_markers
    description: The seed `markers`, with the team's rows in place of those with the same key.

  - name: stg_words
    description: The seed `words`, with the team's rows in place of those with the same key.

  - name: stg_publishers
    description: The seed `publishers`, with the team's rows in place of those with the same key.

  - name: stg_credibility_tiers
    description: The seed `credibility_tiers`, with the team's rows in place of those with the same key.

  - name: stg_finding_rules
    description: The seed `finding_rules`, with the team's rows in place of those with the same key.

  - name: stg_voices
    description: One row per author that the team declares part of a voice.

  - name: stg_waivers
    description: One row per waived finding key or pattern.

  - name: stg_corrections
    description: One row per reviewer's decision.

  - name: stg_settings
    description: One row, from netnew.toml.

  - name: stg_registers
    description: One row per numbered register of a living document, with its highest number.

  - name: stg_rule_problems
    description: One row per file or row of netnew-rules/ that could not be used.

  - name: stg_arrivals
    description: One row per inbox or card entry, with the number of the load that first brought it.

  - name: stg_file_arrivals
    description: One row per file, with the number of the load at which it took its present name and content.

  - name: stg_living_versions
    description: One row per commit or sighting of a living document. No digest means that it was deleted.
