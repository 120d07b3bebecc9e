unit_tests:
  - name: titles_become_names_and_words_in_one_language
    model: int_entries_named
    overrides: {macros: {is_incremental: false}}
    given:
      - input: source('raw', 'files')
        rows: []
      - input: ref('stg_links')
        rows: []
      - input: ref('stg_words')
        rows: [{word: for, role: common}, {word: buy, role: event, means: acquir}, {word: 收购, role: event, means: acquir}]
      - input: ref('stg_entries')
        rows:
          - {entry_id: 1, shape: item, body: "", title: Korvane buys Lumetra for $1.2 billion}
          - {entry_id: 2, shape: item, body: "", title: Korvane 以 12 亿收购 Lumetra}
    expect:
      rows:
        - {name: korvane-buys-lumetra-for-1.2-billion, words: "[1.2b, acquir, korvan, lumetra]"}
        - {name: korvane以12亿收购lumetra, words: "[1.2b, acquir, korvan, lumetra]"}

  - name: a_title_joins_one_paper_but_never_chooses_between_two
    model: int_matches_by_name
    given:
      - input: ref('int_entries_named')
        rows: []
      - input: ref('int_namings')
        rows:
          - {anchor: "arxiv:1", strength: 1, name: tide, n_words: 4}
          - {anchor: "name:tide", strength: 8, name: tide, n_words: 4}
          - {anchor: "arxiv:2", strength: 1, name: twin, n_words: 4}
          - {anchor: "arxiv:3", strength: 1, name: twin, n_words: 4}
          - {anchor: "name:twin", strength: 8, name: twin, n_words: 4}
    expect:
      rows: [{anchor: "name:tide", merged_into: "arxiv:1", reason: same_title}]

  - name: two_versions_are_two_events
    model: int_matches_by_event
    given:
      - input: ref('int_event_candidates')
        rows:
          - {one_id: 1, other_id: 2, n_shared: 4, n_plain: 2, n_rare: 2, is_translation: false, title_similarity: 0.8, similarity: 0.8}
          - {one_id: 1, other_id: 3, n_shared: 4, n_plain: 2, n_rare: 2, is_translation: false, title_similarity: 0.8, similarity: 0.8}
      - input: ref('int_namings')
        rows:
          - {entry_id: 1, anchor: "name:a", strength: 8, first_file: 1, is_chinese: false, n_words: 6}
          - {entry_id: 2, anchor: "name:b", strength: 8, first_file: 2, is_chinese: false, n_words: 6}
          - {entry_id: 3, anchor: "name:c", strength: 8, first_file: 3, is_chinese: false, n_words: 6}
      - input: ref('int_entries_named')
        format: sql
        rows: |
          select entry_id, ['ferry', 'add', 'prefill', version] as words, ['ferry'] as names, [version] as numbers,
            ['add'] as events, false as is_question
          from (values (1, '2.1'), (2, '2.1'), (3, '2.2')) as titles (entry_id, version)
    expect:
      rows: [{anchor: "name:a", other_anchor: "name:b"}]

  - name: no_chain_joins_two_papers_and_a_split_holds
    model: int_anchors_merged
    given:
      - input: ref('int_namings')
        rows:
          - {anchor: "arxiv:1", strength: 1}
          - {anchor: "arxiv:2", strength: 1}
          - {anchor: "url:bridge", strength: 7}
          - {anchor: "name:near", strength: 8}
          - {anchor: "name:split", strength: 8}
      - input: ref('int_matches_by_name')
        rows:
          - {anchor: "url:bridge", merged_into: "arxiv:1", preference: 1}
          - {anchor: "url:bridge", merged_into: "arxiv:2", preference: 2}
          - {anchor: "name:split", merged_into: "arxiv:2", preference: 1}
      - input: ref('int_matches_by_event')
        rows:
          - {anchor: "name:near", other_anchor: "url:bridge", similarity: 0.9}
          - {anchor: "arxiv:2", other_anchor: "url:bridge", similarity: 0.9}
      - input: ref('stg_corrections')
        format: sql
        rows: select 'arxiv:1' as identifier, 'arxiv:2' as same_as, ['name:split'] as split_off
    expect:
      rows:
        - {anchor: "arxiv:1", item_key: "arxiv:1"}
        - {anchor: "arxiv:2", item_key: "arxiv:2"}
        - {anchor: "url:bridge", item_key: "arxiv:1"}
        - {anchor: "name:near", item_key: "arxiv:1"}
        - {anchor: "name:split", item_key: "name:split"}
