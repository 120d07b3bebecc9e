unit_tests:
  - name: a_dispute_raised_again_stays_one_finding_until_it_has_closed
    model: int_findings_challenged
    given:
      - input: ref('stg_files')
        rows: [{file_id: 1}]
      - input: ref('int_challenges')
        rows:
          - {finding_key: k, file_id: 1, turn: 1, opened_at: 2031-03-01, closed_at: 2031-03-15}
          - {finding_key: k, file_id: 1, turn: 2, opened_at: 2031-03-10, closed_at: 2031-03-24}
          - {finding_key: k, file_id: 1, turn: 3, opened_at: 2031-05-01, closed_at: 2031-05-15}
    expect:
      rows: [{opened_at: 2031-03-01, closed_at: 2031-03-24}, {opened_at: 2031-05-01, closed_at: 2031-05-15}]

  - name: only_a_waiting_entry_with_a_card_is_stale
    model: int_findings_stale_queue
    given:
      - input: ref('stg_files')
        rows: [{file_id: 1, path: queue.md}]
      - input: ref('stg_flags')
        rows: [{entry_id: 3, meaning: done}]
      - input: ref('int_cards')
        rows: [{item_key: carded, card_number: 1}, {item_key: ticked, card_number: 1}]
      - input: ref('int_mentions')
        rows:
          - {entry_id: 1, file_id: 1, turn: 1, kind: queue, verdict: kept, item_key: carded, handle: carded}
          - {entry_id: 2, file_id: 1, turn: 2, kind: queue, verdict: kept, item_key: waiting, handle: waiting}
          - {entry_id: 3, file_id: 1, turn: 3, kind: queue, verdict: kept, item_key: ticked, handle: ticked}
    expect:
      rows: [{finding_key: "stale_queue:carded"}]

  - name: the_second_card_is_the_duplicate
    model: int_findings_duplicate_card
    given:
      - input: ref('int_cards')
        rows:
          - {item_key: x, handle: x, path: one.md, card_number: 1}
          - {item_key: x, handle: x, path: two.md, card_number: 2}
          - {item_key: y, handle: y, path: only.md, card_number: 1}
    expect:
      rows: [{finding_key: "duplicate_card:x", path: two.md, detail: one.md}]

  - name: a_paper_trends_from_its_third_day_until_its_card
    model: int_findings_trending_without_card
    given:
      - input: ref('stg_files')
        rows: [{file_id: 1}]
      - input: ref('int_placements')
        rows: [{item_key: "arxiv:1", fit: core}]
      - input: ref('int_cards')
        rows: [{item_key: "arxiv:1", card_number: 1, noted_at: 2031-03-09}]
      - input: ref('int_mentions')
        format: sql
        rows: |
          select 'arxiv:1' as item_key, item_key as handle, 1 as file_id, 1 as line, turn, true as is_report,
            'note' as kind, date '2031-03-01' + turn // 2 as day, day::timestamptz as noted_at
          from (select range::integer as turn from range(7))
    expect:
      rows: [{opened_at: 2031-03-03, closed_at: 2031-03-09}]

  - name: only_voices_that_pick_alike_are_proposed_as_one
    model: int_findings_overlapping_voices
    given:
      - input: ref('stg_settings')
        rows: [{timezone: UTC}]
      - input: ref('int_mentions')
        format: sql
        rows: |
          select voice, (first_pick + range)::text as item_key, date '2031-03-01' as day, true as is_report, 'note' as kind
          from (values ('ann', 0), ('bo', 2), ('cy', 17)) as voices (voice, first_pick), range(20)
    expect:
      rows: [{finding_key: "overlapping_voices:ann+bo"}]
