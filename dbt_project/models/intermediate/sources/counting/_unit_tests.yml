unit_tests:
  - name: declared_authors_are_one_voice_and_a_digest_is_listed_but_no_report
    model: int_mentions
    given:
      - input: ref('stg_voices')
        rows: [{author: ann, voice: twins}]
      - input: ref('stg_files')
        rows: [{file_id: 1, kind: note, author: Ann, day: 2031-03-09}, {file_id: 2, kind: digest, author: bo, day: 2031-03-09}]
      - input: ref('int_namings')
        rows: [{naming_id: 1, handle: "name:tide"}]
      - input: ref('int_handles_merged')
        rows: [{handle: "name:tide", item_key: "arxiv:1"}]
      - input: ref('int_entries_named')
        rows: [{entry_id: 1, file_id: 1, naming_id: 1, own_day: 2031-03-02}, {entry_id: 2, file_id: 2, naming_id: 1}]
      - input: ref('int_entries_sourced')
        rows: [{entry_id: 1, verdict: kept}, {entry_id: 2, verdict: kept}]
    expect:
      rows:
        - {item_key: "arxiv:1", day: 2031-03-02, voice: twins, is_report: true, is_listed: true}
        - {item_key: "arxiv:1", day: 2031-03-09, voice: bo, is_report: false, is_listed: true}

  - name: another_note_or_a_colleague_is_a_second_hand
    model: int_secondhand_mentions
    given:
      - input: ref('stg_files')
        rows: [{file_id: 1, stem: monday, author: ann}, {file_id: 2, stem: tuesday, author: bo}]
      - input: ref('int_mentions')
        rows: [{entry_id: 2, voice: bo}, {entry_id: 3, voice: bo}, {entry_id: 4, voice: bo}]
      - input: ref('stg_named_sources')
        rows:
          - {entry_id: 1, file_id: 2, source_name: ann/monday.md, is_file: true}
          - {entry_id: 2, file_id: 2, source_name: ann 的笔记, is_file: false}
          - {entry_id: 3, file_id: 2, source_name: bo, is_file: false}
          - {entry_id: 4, file_id: 2, source_name: Ledger, is_file: false}
    expect:
      rows: [{entry_id: 1}, {entry_id: 2}]

  - name: prose_that_mostly_stood_in_another_voices_entry_is_a_copy
    model: int_copied_mentions
    given:
      - input: ref('thresholds')
      - input: ref('stg_files')
        rows: [{file_id: 1, path: first.md}]
      - input: ref('int_mentions')
        rows:
          - {entry_id: 1, turn: 1, item_key: x, voice: ann, kind: note, is_current: true, file_id: 1, line: 3}
          - {entry_id: 2, turn: 2, item_key: x, voice: bo, kind: note, is_current: true}
          - {entry_id: 3, turn: 3, item_key: x, voice: bo, kind: note, is_current: true}
      - input: ref('int_entries_sourced')
        format: sql
        rows: from (values (1, [1, 2, 3]), (2, [1, 2, 3, 4]), (3, [1, 8, 9])) as t (entry_id, shingles)
    expect:
      rows: [{entry_id: 2, place: "first.md:3"}]

  - name: a_voice_counts_once_and_a_copy_or_a_digest_never
    model: int_mentions_counted
    given:
      - {input: ref('int_copied_mentions'), format: sql, rows: "select 3 as entry_id, 'first.md:3' as place"}
      - {input: ref('int_secondhand_mentions'), format: sql, rows: "select 6 as entry_id, 'ann' as source_name"}
      - input: ref('int_mentions')
        rows:
          - {entry_id: 1, turn: 1, item_key: x, voice: ann, kind: note, verdict: kept, is_current: true}
          - {entry_id: 2, turn: 2, item_key: x, voice: ann, kind: note, verdict: kept, is_current: true}
          - {entry_id: 3, turn: 3, item_key: x, voice: bo, kind: note, verdict: kept, is_current: true}
          - {entry_id: 4, turn: 4, item_key: x, voice: cy, kind: digest, verdict: kept, is_current: true}
          - {entry_id: 5, turn: 5, item_key: x, voice: bo, kind: note, verdict: kept, is_current: true}
          - {entry_id: 6, turn: 6, item_key: x, voice: dee, kind: note, verdict: kept, is_current: true}
    expect:
      rows:
        - {entry_id: 1, counts_as_source: true, not_counted_because: null, derived_from: null}
        - {entry_id: 2, counts_as_source: false, not_counted_because: same_voice, derived_from: null}
        - {entry_id: 3, counts_as_source: false, not_counted_because: copy, derived_from: "first.md:3"}
        - {entry_id: 4, counts_as_source: false, not_counted_because: digest, derived_from: null}
        - {entry_id: 5, counts_as_source: true, not_counted_because: null, derived_from: null}
        - {entry_id: 6, counts_as_source: false, not_counted_because: secondhand, derived_from: ann}
