unit_tests:
  - name: a_link_has_a_standing_and_a_platforms_publisher_is_the_account
    model: int_new_link_publishers
    given:
      - input: ref('stg_publishers')
        rows:
          - {alias: blogs.example, role: platform, publisher: blogs.example}
          - {alias: "doi:10.1000", role: preprint}
          - {alias: "doi:10.1000/jour", role: peer_reviewed}
      - input: ref('stg_links')
        rows:
          - {entry_id: 1, file_id: 1, role: subject, identifier: "arxiv:1"}
          - {entry_id: 1, file_id: 1, role: source, identifier: "github:ann/code"}
          - {entry_id: 2, file_id: 1, role: subject, identifier: "url:blogs.example/ann/post", host: blogs.example}
          - {entry_id: 3, file_id: 1, role: subject, identifier: "github:ferry-project/ferry/releases/tag/v2"}
          - {entry_id: 4, file_id: 1, role: subject, identifier: "doi:10.1000/2031.1"}
          - {entry_id: 5, file_id: 1, role: subject, identifier: "doi:10.1000/jour.1"}
          - {entry_id: 6, file_id: 1, role: subject, identifier: "doi:10.2000/jour.1"}
    expect:
      rows:
        - {entry_id: 1, standing: preprint, publisher: arxiv.org}
        - {entry_id: 2, standing: platform, publisher: blogs.example/ann}
        - {entry_id: 3, standing: official, publisher: ferry-project}
        - {entry_id: 4, standing: preprint, publisher: "doi:10.1000"}
        - {entry_id: 5, standing: peer_reviewed, publisher: "doi:10.1000"}
        - {entry_id: 6, standing: registered, publisher: "doi:10.2000"}

  - name: aggregators_are_no_publishers_and_a_name_beside_its_link_is_one
    model: int_new_entry_publishers
    given:
      - input: ref('stg_publishers')
        rows: []
      - input: ref('int_new_link_publishers')
        format: sql
        rows: |
          from (values
            (1, 'unknown', 'ledger.example', null), (1, 'aggregator', 'forum.example', null), (3, 'official', 'ferry-project', 'ferry')
          ) as t (entry_id, standing, publisher, project)
      - input: ref('stg_named_sources')
        rows:
          - {entry_id: 1, file_id: 1, source_name: Ledger Blog, is_file: false, is_official: false}
          - {entry_id: 3, file_id: 1, source_name: Ferry blog, is_file: false, is_official: false}
    expect:
      rows:
        - {entry_id: 1, publishers: "[ledger.example]", is_official: false}
        - {entry_id: 3, publishers: "[ferry-project]", is_official: true}

  - name: a_few_words_are_too_few_to_be_a_copy
    model: int_new_entry_shingles
    given:
      - input: ref('stg_entries')
        rows:
          - {entry_id: 1, file_id: 1, shape: item, body: Worth reading before the meeting tomorrow.}
    expect:
      rows: [{entry_id: 1, shingles: null}]

  - name: twelve_words_make_eight_runs_of_five
    model: int_new_entry_shingles
    given:
      - input: ref('stg_entries')
        rows: [{entry_id: 1, file_id: 1, shape: item, body: go go go go go go go go go go go go}]
    expect:
      format: sql
      rows: |
        with go as (select hash('go') as word)
        select 1 as entry_id, repeat([(hash((word, word, word, word, word)) >> 33)::integer], 8) as shingles from go

  - name: the_nearest_flag_wins
    model: int_entries_sourced
    given:
      - input: ref('stg_publishers')
        rows: []
      - input: ref('int_new_entry_publishers')
        format: sql
        rows: select 1 as entry_id, ['a'] as publishers, false as is_peer_reviewed, true as is_preprint, false as is_official
      - {input: ref('int_new_entry_shingles'), format: sql, rows: "select 1 as entry_id, [1] as shingles"}
      - input: ref('stg_entries')
        rows: [{entry_id: 1, file_id: 1, shape: item}, {entry_id: 2, file_id: 1, shape: item}]
      - input: ref('stg_flags')
        rows:
          - {entry_id: 1, file_id: 1, meaning: keep, distance: 0}
          - {entry_id: 1, file_id: 1, meaning: discard, distance: 1}
          - {entry_id: 1, file_id: 1, meaning: doubt, distance: 1}
          - {entry_id: 1, file_id: 1, meaning: dispute, distance: 2}
          - {entry_id: 2, file_id: 1, meaning: discard, distance: 1}
    expect:
      rows:
        - {entry_id: 1, verdict: kept, is_doubted: true, is_disputed: false, publishers: "[a]"}
        - {entry_id: 2, verdict: discarded, is_doubted: false, is_disputed: false, publishers: "[]"}
