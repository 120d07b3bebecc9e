sources:
  - name: raw
    description: What the files say, as `extract/` loads it.
    tables:
      - name: files
        description: One row per file, and per stored version of a living document.
      - name: entries
        description: One row per entry of a file.
      - name: links
        description: One row per identifier in an entry.
      - name: flags
        description: One row per verdict, doubt, dispute or claim of peer review on an entry or above it.
      - name: named_sources
        description: One row per outlet or file that an entry names as its source.
      - name: points
        description: One row per quotable passage of an entry.
      - name: signals
        description: One row per entry and signal of interest that it states, such as its author's score or its stars.
      - name: texts
        description: One row per entry with its whole text, and one per file with the text outside its entries.
      - name: notices
        description: One row per thing that a reader should know of a file that was read all the same.
      - name: headings
        description: One row per heading of a living document.
      - name: registers
        description: One row per numbered register of a living document, with its highest number.
      - name: arrivals
        description: One row per inbox or card entry, with the number of the load that first brought it.
      - name: settings
        description: One row, from netnew.toml.
      - name: rule_problems
        description: One row per file or row of netnew-rules/ that could not be used.
      - name: team_axes
        description: One row per row of netnew-rules/axes.csv.
      - name: team_terms
        description: One row per row of netnew-rules/terms.csv.
      - name: team_markers
        description: One row per row of netnew-rules/markers.csv.
      - name: team_words
        description: One row per row of netnew-rules/words.csv.
      - name: team_publishers
        description: One row per row of netnew-rules/publishers.csv.
      - name: team_credibility_tiers
        description: One row per row of netnew-rules/credibility_tiers.csv.
      - name: team_finding_rules
        description: One row per row of netnew-rules/finding_rules.csv.
      - name: team_voices
        description: One row per row of netnew-rules/voices.csv.
      - name: team_waivers
        description: One row per row of netnew-rules/waivers.csv.
      - name: team_corrections
        description: One row per row of netnew-rules/corrections.csv.

  - name: history
    description: What the files cannot rebuild. It outlives a full refresh.
    tables:
      - name: living_versions
        description: One row per commit or sighting of a living document. No digest means that it was deleted.
      - name: file_arrivals
        description: One row per file, with the number of the load at which it took its present name and content.
