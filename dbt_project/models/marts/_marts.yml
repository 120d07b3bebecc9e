models:
  - name: notes
    description: One row per file read.
    columns:
      - name: path
        description: Relative to the knowledge base, with `/`.
        data_tests: [unique]
      - name: kind
        description: note, digest, candidates, card, living_doc or queue.
      - name: author
        description: The folder under the inbox; null outside it.
      - name: noted_at
        description: When the note was written; for a date alone, the start of its day.
      - name: day
        description: The day in the knowledge base's zone.
      - name: time_basis
        description: header_time, path_time, header_date, path_date, git or file.
      - name: noted_until
        description: >
          The latest that it could have been written: `noted_at`, or for a date alone the end of its day.
      - name: n_entries
        description: Its entries.

  - name: mentions
    description: One row per item in an entry.
    columns:
      - name: item_key
        description: The item's strongest identifier.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: Counts from 1.
      - name: author
        description: The folder under the inbox; null outside it.
      - name: noted_at
        description: When the note was written; for a date alone, the start of its day.
      - name: day
        description: The day in the knowledge base's zone.
      - name: role
        description: subject or citation.
      - name: verdict
        description: kept or discarded.
      - name: counts_as_source
        description: True for the first own report of each voice.
      - name: not_counted_because
        description: same_voice, copy, secondhand, discarded, citation, digest, card, living_doc or queue.
      - name: derived_from
        description: The entry that it copies, or the note that it names as its source.
      - name: title
        description: The entry's title, as written.
      - name: excerpt
        description: The entry's first key point, else the start of its text.
      - name: publishers
        description: The outlets that the entry links to or names.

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

  - name: placements
    description: One row per item, topic and axis, for up to three axes.
    columns:
      - name: item_key
        description: The item's strongest identifier.
      - name: topic
        description: The topic, as its living document is named.
      - name: axis
        description: The axis, a key of `topic_axes`.
      - name: rank
        description: 1 is the best axis.
      - name: score
        description: The pull of its terms towards this axis.
      - name: reason
        description: The terms that matched, or who filed it there.
      - name: fit
        description: core, or adjacent for an item that only touches the topic.
      - name: relevance
        description: How much it speaks of the topic. 1 or more is core.

  - name: increment
    description: >
      The table function `increment(since, until)`: one row per topic and item mentioned from `since` up to, but not
      including, `until`. It has the columns of `daily_increment`. `arrived_after` and `new_items` are netnew's own,
      for `--since last`.

  - name: daily_increment
    description: One row per day, topic and item.
    columns:
      - name: day
        description: The day of its first mention in the window.
      - name: topic
        description: The topic, as its living document is named.
      - name: item_key
        description: The item's strongest identifier.
      - name: title
        description: As in `items`.
      - name: status
        description: >
          anchored if the living document held it, else net_new if this is its first window, else carried.
      - name: fit
        description: core, or adjacent for an item that only touches the topic.
      - name: axis
        description: Its first axis.
      - name: n_sources
        description: Independent voices by the window's end.
      - name: n_publishers
        description: Outside outlets by the window's end.
      - name: credibility
        description: Its tier at the window's end.
      - name: rank
        description: 1 is the first to read. Net new comes before the rest, and core before adjacent.
      - name: kind
        description: paper, release or event.
      - name: url
        description: Where to read it, if any note says.
      - name: evidence
        description: Its strongest evidence at the window's end.
      - name: first_seen_at
        description: Its first undiscarded mention as a subject in the inbox or a card; null if it has none.
      - name: is_changed
        description: It is net new, or its sources or tier changed in the window.
      - name: is_featured
        description: It is among the top increments, which the brief gives in full.
      - name: priority
        description: "For tonight's edit: high, medium, low, or hold until verified. Null if no edit is due."

  - name: increment_summary
    description: >
      The table function `increment_summary(since, until)`: `daily_summary` for any window, without `day`.

  - name: daily_summary
    description: One row per day and topic that has items, with the version advice.
    columns:
      - name: day
        description: The day in the knowledge base's zone.
      - name: topic
        description: The topic, as its living document is named.
      - name: n_net_new
        description: Core items that are net new.
      - name: n_adjacent
        description: Adjacent items that are net new.
      - name: n_carried
        description: Carried items.
      - name: n_anchored
        description: Anchored items.
      - name: n_high_priority
        description: Edits of high priority.
      - name: n_ready
        description: Edits that need not wait.
      - name: n_on_hold
        description: Edits that wait for verification.
      - name: warrants_new_version
        description: Five edits are ready, or three with one of high priority.

  - name: findings
    description: One row per problem that is open on the newest day.
    columns:
      - name: finding_key
        description: The rule and what it is about. It stays the same from day to day, and a waiver names it.
        data_tests: [unique]
      - name: rule
        description: The rule that found it.
      - name: severity
        description: error, warning or info. An error fails `netnew check`.
      - name: item_key
        description: The item that it is about, if any.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: Counts from 1.
      - name: message
        description: What is wrong.
      - name: first_seen_on
        description: The day on which its cause first showed.
      - name: due_on
        description: "`first_seen_on` plus the rule's days until due."
      - name: age_days
        description: Days from `first_seen_on` to the newest day.
      - name: next_step
        description: What to do about it.

  - name: finding_history
    description: One row per spell of a problem that today's files show, open or closed.
    columns:
      - name: finding_key
        description: The rule and what it is about. It stays the same from day to day, and a waiver names it.
      - name: rule
        description: The rule that found it.
      - name: severity
        description: error, warning or info. An error fails `netnew check`.
      - name: item_key
        description: The item that it is about, if any.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: Counts from 1.
      - name: message
        description: What is wrong.
      - name: first_seen_on
        description: The day on which its cause first showed.
      - name: due_on
        description: "`first_seen_on` plus the rule's days until due."
      - name: next_step
        description: What to do about it.
      - name: message_zh
        description: "`message` in Chinese."
      - name: next_step_zh
        description: "`next_step` in Chinese."
      - name: is_general
        description: Every topic's brief shows it.
      - name: opened_at
        description: When briefs start to show it.
      - name: closed_at
        description: When it closes; the year 9000 if it has no end.

  - name: key_points
    description: One row per quotable passage of a report of an item.
    columns:
      - name: item_key
        description: The item's strongest identifier.
      - name: rank
        description: The order in which to quote them.
      - name: quote
        description: The passage, without markup or links, cut at a sentence.
      - name: is_chinese
        description: It has Chinese characters.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: Counts from 1.
      - name: noted_at
        description: When the note was written; for a date alone, the start of its day.

  - name: neighbours
    description: >
      One row per item and entry near it in the living document, as that stood when the item was first seen.
    columns:
      - name: topic
        description: The topic, as its living document is named.
      - name: item_key
        description: The item's strongest identifier.
      - name: rank
        description: 1 to 3; 1 is the nearest.
      - name: neighbour_key
        description: The entry's item.
      - name: title
        description: The entry's title.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: line
        description: The entry's line in that version.

  - name: living_documents
    description: One row per version of a living document that was ever in force.
    columns:
      - name: topic
        description: The topic, as its living document is named.
      - name: path
        description: Relative to the knowledge base, with `/`.
      - name: version_number
        description: Counts the versions known, from 1.
      - name: version_label
        description: The version that it states, such as v3.27.
      - name: next_version_label
        description: The label after that.
      - name: updated_at
        description: When it came into force; null if it has always been there.
      - name: valid_from
        description: "`updated_at`, or the year 1900."
      - name: valid_to
        description: When the next version came; the year 9000 for the current one.
      - name: next_registers
        description: The next free number of each register that it uses (C, D, O, P0, T).

  - name: topic_axes
    description: One row per axis of a topic.
    columns:
      - name: topic
        description: The topic, as its living document is named.
      - name: axis
        description: "Its key: declared in the rules, or a heading of the living document."
      - name: position
        description: Its place in the topic's order.
      - name: name_en
        description: Its name in English.
      - name: name_zh
        description: Its name in Chinese.
      - name: section
        description: Its heading in the living document, if it has one.
      - name: is_fallback
        description: It takes the items that fit the topic but no axis.

  - name: corrections
    description: One row per row of netnew-rules/corrections.csv.
    columns:
      - name: item_key
        description: The item that `identifier` now belongs to; null if no file has it any more.
      - name: identifier
        description: The item as the reviewer named it.
      - name: topic
        description: Null means every topic.
      - name: decision
        description: keep or drop.
      - name: set_axis
        description: The axis that the reviewer chose.
      - name: same_as
        description: An identifier of the item that it is.
      - name: split
        description: Identifiers that must not be merged, separated by spaces.
      - name: comment
        description: The reviewer's words.
      - name: position
        description: Its place in the file. The later row wins.

  - name: days
    description: One row per day with notes or cards.
    columns:
      - name: day
        description: The day in the knowledge base's zone.
      - name: starts_at
        description: Its first moment.
      - name: ends_at
        description: The next day's first moment.
      - name: n_notes
        description: Its notes and cards.
