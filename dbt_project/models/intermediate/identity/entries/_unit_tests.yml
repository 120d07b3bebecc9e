unit_tests:
  - name: a_name_has_no_forum_prefix_and_no_closing_venue
    model: int_new_titles
    given:
      - input: ref('stg_entries')
        rows:
          - {file_id: 1, shape: item, title: "Show HN: TideKV: Paging for Caches (ICLR 2031)"}
          - {file_id: 1, shape: item, title: A history of tape drives (part 2)}
    expect:
      rows:
        - {name: tidekv-paging-for-caches, short_name: tidekv, is_coined: true}
        - {name: a-history-of-tape-drives-part-2, short_name: a-history-of-tape-drives, is_coined: false}

  - name: words_and_amounts_are_the_same_in_either_language
    model: int_new_title_words
    given:
      - input: ref('stg_words')
        rows: [{word: for, role: common}, {word: buy, role: event, means: acquir}, {word: 收购, role: event, means: acquir}]
      - input: ref('int_new_titles')
        format: sql
        rows: select unnest(['Korvane buys Lumetra for $1.2 billion', 'Korvane 以 12 亿收购 Lumetra']) as title, title as bare
    expect:
      rows:
        - {words: "[1.2b, acquir, korvan, lumetra]", numbers: "[1.2b]", events: "[acquir]"}
        - {words: "[1.2b, acquir, korvan, lumetra]", numbers: "[1.2b]", events: "[acquir]"}

  - name: an_entry_goes_by_its_strongest_link_and_news_of_a_project_is_noted
    model: int_entries_named
    given:
      - input: ref('stg_settings')
        rows: [{timezone: UTC}]
      - input: ref('stg_words')
        rows: []
      - input: ref('stg_entries')
        rows:
          - {entry_id: 1, file_id: 1, shape: item, body: ""}
          - {entry_id: 2, file_id: 1, shape: item, body: "", title: Ferry 2.1 is out}
          - {entry_id: 3, file_id: 1, shape: item, body: ""}
      - input: ref('stg_links')
        rows:
          - {entry_id: 1, file_id: 1, role: subject, identifier: "doi:10.1000/a"}
          - {entry_id: 1, file_id: 1, role: subject, identifier: "arxiv:1"}
          - {entry_id: 2, file_id: 1, role: subject, identifier: "github:example/ferry"}
      - input: ref('int_new_titles')
        format: sql
        rows: |
          select 'Ferry 2.1 is out' as title, title as bare, title as head, 'ferry-2.1-is-out' as name, name as short_name,
            4 as n_words, 4 as n_short_words, false as is_coined, false as is_chinese, false as is_question
      - input: ref('int_new_title_words')
        format: sql
        rows: |
          select 'Ferry 2.1 is out' as title, ['2.1', 'ferry', 'releas'] as words, ['ferry'] as names, ['2.1'] as numbers,
            ['releas'] as events, []::text[] as han_pairs
    expect:
      rows:
        - {identifier: "arxiv:1", second_identifier: "doi:10.1000/a", slug: null, project_news: null}
        - {identifier: "github:example/ferry", second_identifier: null, slug: example-ferry, project_news: "2.1"}
