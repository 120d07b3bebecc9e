unit_tests:
  - name: aggregators_are_no_publishers_and_the_nearest_verdict_wins
    model: int_entries_sourced
    overrides: {macros: {is_incremental: false}}
    given:
      - input: source('raw', 'files')
        rows: []
      - input: ref('stg_entries')
        rows:
          - {entry_id: 1, shape: item, body: ""}
          - {entry_id: 2, shape: item, body: ""}
          - {entry_id: 3, shape: item, body: ""}
      - input: ref('stg_publishers')
        rows: [{alias: forum.example, role: aggregator, publisher: forum.example}]
      - input: ref('stg_links')
        rows:
          - {entry_id: 1, role: subject, identifier: "url:ledger.example/a", host: ledger.example, site: ledger.example}
          - {entry_id: 1, role: source, identifier: "url:forum.example/1", host: forum.example, site: forum.example}
          - {entry_id: 3, role: subject, identifier: "github:ferry-project/ferry/releases/tag/v2"}
      - input: ref('stg_named_sources')
        rows:
          - {entry_id: 1, source_name: Ledger Blog, is_file: false, is_official: false}
          - {entry_id: 3, source_name: Ferry blog, is_file: false, is_official: false}
      - input: ref('stg_marks')
        rows:
          - {entry_id: 1, meaning: keep, distance: 0}
          - {entry_id: 1, meaning: discard, distance: 1}
          - {entry_id: 2, meaning: discard, distance: 1}
    expect:
      rows:
        - {entry_id: 1, verdict: kept, publishers: "[ledger.example]"}
        - {entry_id: 2, verdict: discarded, publishers: "[]"}
        - {entry_id: 3, verdict: kept, publishers: "[ferry-project]"}

  - name: a_voice_counts_once_and_a_copy_or_a_digest_never
    model: int_mentions_counted
    given:
      - input: ref('stg_files')
        rows: [{file_id: 1, path: first.md}]
      - input: ref('stg_named_sources')
        rows: []
      - input: ref('int_mentions')
        rows:
          - {entry_id: 1, turn: 1, item_key: x, voice: ann, kind: note, verdict: kept, is_current: true, file_id: 1, line: 3}
          - {entry_id: 2, turn: 2, item_key: x, voice: ann, kind: note, verdict: kept, is_current: true}
          - {entry_id: 3, turn: 3, item_key: x, voice: bo, kind: note, verdict: kept, is_current: true}
          - {entry_id: 4, turn: 4, item_key: x, voice: cy, kind: digest, verdict: kept, is_current: true}
          - {entry_id: 5, turn: 5, item_key: x, voice: bo, kind: note, verdict: kept, is_current: true}
      - input: ref('int_entries_sourced')
        format: sql
        rows: select * from (values (1, [1, 2, 3]), (3, [1, 2, 3, 4]), (5, [1, 8, 9])) as prose (entry_id, shingles)
    expect:
      rows:
        - {entry_id: 1, counts_as_source: true, not_counted_because: null, derived_from: null}
        - {entry_id: 2, counts_as_source: false, not_counted_because: same_voice, derived_from: null}
        - {entry_id: 3, counts_as_source: false, not_counted_because: copy, derived_from: "first.md:3"}
        - {entry_id: 4, counts_as_source: false, not_counted_because: digest, derived_from: null}
        - {entry_id: 5, counts_as_source: true, not_counted_because: null, derived_from: null}

  - name: the_tier_follows_sources_and_a_dispute_caps_it_while_open
    model: int_item_states
    given:
      - input: ref('int_mentions')
        rows: [{entry_id: 1, item_key: x, noted_at: 2031-03-01, is_listed: true, is_report: true}]
      - input: ref('int_entries_sourced')
        rows: [{entry_id: 1, is_preprint: true}]
      - input: ref('int_mentions_counted')
        rows:
          - {item_key: x, noted_at: 2031-03-01, counts_as_source: true}
          - {item_key: x, noted_at: 2031-03-02, counts_as_source: true}
      - input: ref('int_challenges')
        rows: [{item_key: x, rule: disputed, opened_at: 2031-03-03, closed_at: 2031-03-17}]
      - input: ref('stg_credibility_tiers')
        rows:
          - {evidence: preprint, min_sources: 1, min_publishers: 0, tier: 2}
          - {evidence: preprint, min_sources: 2, min_publishers: 0, tier: 3}
    expect:
      rows:
        - {valid_from: 2031-03-01, n_sources: 1, credibility: medium}
        - {valid_from: 2031-03-02, n_sources: 2, credibility: high}
        - {valid_from: 2031-03-03, n_sources: 2, credibility: medium}
        - {valid_from: 2031-03-17, n_sources: 2, credibility: high}
