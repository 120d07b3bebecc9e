unit_tests:
  - name: a_challenge_ends_with_time_with_the_original_or_with_a_reviewers_word
    model: int_challenges
    given:
      - input: ref('thresholds')
      - input: ref('stg_settings')
        rows: [{timezone: UTC}]
      - input: ref('int_corrections')
        rows: [{item_key: z, verified_until: "2031-03-01 00:00:00+00"}]
      - input: ref('stg_waivers')
        rows: []
      - input: ref('int_item_identifiers')
        rows: []
      - input: ref('stg_flags')
        rows:
          - {entry_id: 1, meaning: dispute, line: 1, distance: 0}
          - {entry_id: 2, meaning: doubt, line: 2, distance: 0}
          - {entry_id: 4, meaning: dispute, line: 1, distance: 0}
          - {entry_id: 5, meaning: dispute, line: 1, distance: 0}
      - input: ref('int_mentions')
        format: sql
        rows: |
          select *, entry_id as turn, 1 as file_id, item_key as handle, 'note' as kind, true as is_listed, true as is_report,
            timezone('UTC', day::timestamp) as noted_at
          from (values
            (1, 'x', 'ann', date '2031-03-01'), (2, 'y', 'ann', '2031-03-01'), (3, 'y', 'bo', '2031-03-04'),
            (4, 'z', 'ann', '2031-03-01'), (5, 'z', 'bo', '2031-03-02')
          ) as t (entry_id, item_key, voice, day)
      - input: ref('int_entries_sourced')
        rows:
          - {entry_id: 1, is_disputed: true, is_doubted: false}
          - {entry_id: 2, is_disputed: false, is_doubted: true}
          - {entry_id: 3, is_disputed: false, is_doubted: false, is_preprint: true}
          - {entry_id: 4, is_disputed: true, is_doubted: false}
          - {entry_id: 5, is_disputed: true, is_doubted: false}
    expect:
      rows:
        - {finding_key: "disputed:x", closed_at: "2031-03-15 00:00:00+00"}
        - {finding_key: "unverified_claim:y", closed_at: "2031-03-04 00:00:00+00"}
        - {finding_key: "disputed:z", closed_at: "2031-03-16 00:00:00+00"}

  - name: a_publisher_counts_once_and_a_challenge_opens_and_closes
    model: int_item_changes
    given:
      - input: ref('int_mentions')
        rows:
          - {entry_id: 1, item_key: x, noted_at: 2031-03-01, is_listed: true, is_report: true}
          - {entry_id: 2, item_key: x, noted_at: 2031-03-02, is_listed: true, is_report: true}
      - input: ref('int_entries_sourced')
        rows: [{entry_id: 1, publishers: "[a]"}, {entry_id: 2, publishers: "[a, b]"}]
      - input: ref('int_mentions_counted')
        rows: [{item_key: x, noted_at: 2031-03-01, counts_as_source: true}]
      - input: ref('int_challenges')
        rows: [{item_key: x, rule: disputed, opened_at: 2031-03-02, closed_at: 2031-03-16}]
    expect:
      rows:
        - {changed_at: 2031-03-01, n_source: 1, n_publisher: 1, n_disputed: 0}
        - {changed_at: 2031-03-02, n_source: 0, n_publisher: 1, n_disputed: 1}
        - {changed_at: 2031-03-16, n_source: 0, n_publisher: 0, n_disputed: -1}

  - name: the_tier_follows_sources_and_a_dispute_caps_it_while_open
    model: int_item_states
    given:
      - {input: ref('int_corrections'), rows: []}
      - input: ref('int_item_changes')
        format: sql
        rows: |
          select *, 'x' as item_key, 0 as n_publisher, 0 as n_peer_reviewed, 0 as n_official, 0 as n_unverified_claim
          from (values (timestamptz '2031-03-01', 1, 1, 0), ('2031-03-02', 1, 0, 0), ('2031-03-03', 0, 0, 1), ('2031-03-17', 0, 0, -1))
            as t (changed_at, n_source, n_preprint, n_disputed)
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

  - name: a_cards_title_wins_and_then_a_papers_own_language
    model: int_item_titles
    given:
      - input: ref('int_mentions')
        format: sql
        rows: |
          select *, entry_id as turn, item_key as handle, true as is_current, true as is_report
          from (values (1, 'arxiv:1', 'note'), (2, 'arxiv:1', 'card'), (3, 'arxiv:2', 'note'), (4, 'arxiv:2', 'note'))
            as t (entry_id, item_key, kind)
      - input: ref('int_entries_named')
        rows:
          - {entry_id: 1, title: In a note, is_chinese: false}
          - {entry_id: 2, title: On a card, is_chinese: false}
          - {entry_id: 3, title: 分页缓存, is_chinese: true}
          - {entry_id: 4, title: Paged Caches, is_chinese: false}
    expect:
      rows: [{item_key: "arxiv:1", title: On a card}, {item_key: "arxiv:2", title: Paged Caches}]

  - name: an_item_that_is_only_cited_has_a_kind_and_an_address
    model: int_items
    overrides: {macros: {horizon: "timestamptz '2031-03-09'"}}
    given:
      - input: ref('int_item_identifiers')
        rows: [{identifier: "arxiv:1", item_key: "arxiv:1"}, {identifier: "github:a/b", item_key: "github:a/b"}]
      - {input: ref('int_item_titles'), format: sql, rows: "select 'arxiv:1' as item_key, 'Tide' as title"}
      - {input: ref('int_mentions'), rows: []}
      - {input: ref('int_entries_named'), rows: []}
      - {input: ref('int_item_states'), rows: []}
      - {input: ref('stg_files'), rows: []}
    expect:
      rows:
        - {title: Tide, kind: paper, url: "https://arxiv.org/abs/1", n_notes: 0}
        - {title: "github:a/b", kind: release, url: "https://github.com/a/b", n_notes: 0}
