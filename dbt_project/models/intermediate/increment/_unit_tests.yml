unit_tests:
  - name: a_day_has_a_dated_note_or_an_entry
    model: int_days
    given:
      - input: ref('stg_settings')
        rows: [{timezone: UTC}]
      - input: ref('stg_files')
        rows:
          - {file_id: 1, day: 2031-03-01, kind: note, is_read: true, time_basis: path_date}
          - {file_id: 2, day: 2031-03-02, kind: note, is_read: true, time_basis: file}
          - {file_id: 3, day: 2031-03-03, kind: living_doc, is_read: true, time_basis: header_date}
      - input: ref('int_mentions')
        rows: [{file_id: 1, day: 2031-03-01, kind: note}, {file_id: 1, day: 2031-02-20, kind: note}]
    expect:
      rows: [{day: 2031-03-01, n_notes: 1}, {day: 2031-02-20, n_notes: 1}]

  - name: an_entry_moves_its_item_by_counting_disputing_or_changing_the_tier
    model: int_listed_entries
    given:
      - input: ref('int_placements')
        rows: [{item_key: x}]
      - input: ref('stg_files')
        rows: [{file_id: 1, path: a.md, digest: d}]
      - input: ref('stg_file_arrivals')
        rows: [{path: a.md, digest: d, arrival: 7}]
      - input: ref('stg_arrivals')
        rows: [{entry_id: 1}, {entry_id: 2}, {entry_id: 3}, {entry_id: 4}]
      - input: ref('int_mentions')
        format: sql
        rows: |
          select range as entry_id, 1 as file_id, 'x' as item_key, true as is_listed, 'note' as kind,
            date '2031-03-01' + range::integer as day, day::timestamptz as noted_at, noted_at as noted_until
          from range(1, 5)
      - input: ref('int_mentions_counted')
        format: sql
        rows: select range as entry_id, range = 1 as counts_as_source from range(1, 5)
      - input: ref('int_entries_sourced')
        format: sql
        rows: select range as entry_id, range = 2 as is_disputed from range(1, 5)
      - input: ref('int_item_states')
        rows: [{item_key: x, valid_from: 2031-03-02, tier: 2}, {item_key: x, valid_from: 2031-03-04, tier: 3}]
    expect:
      rows:
        - {entry_id: 1, moves_standing: true}
        - {entry_id: 2, moves_standing: true}
        - {entry_id: 3, moves_standing: true}
        - {entry_id: 4, moves_standing: false}

  - name: the_evenings_edit_comes_after_a_note_with_a_date_alone
    model: int_mentions_held
    given:
      - input: ref('int_living_versions')
        rows: [{topic: t, valid_from: 2031-03-01}]
      - input: ref('int_placements')
        rows:
          - {topic: t, item_key: old, axis: a, rank: 1}
          - {topic: t, item_key: added, axis: a, rank: 1}
          - {topic: t, item_key: timed, axis: a, rank: 1}
      - input: ref('int_holdings')
        rows:
          - {topic: t, item_key: old, valid_from: 2031-03-01, valid_to: "2031-03-05 22:00"}
          - {topic: t, item_key: old, valid_from: "2031-03-05 22:00", valid_to: 9000-01-01}
          - {topic: t, item_key: added, valid_from: "2031-03-05 22:00", valid_to: 9000-01-01}
          - {topic: t, item_key: timed, valid_from: "2031-03-05 22:00", valid_to: 9000-01-01}
      - input: ref('int_mentions')
        format: sql
        rows: |
          select entry_id, item_key, true as is_listed, day::date as day,
            (day || ' ' || earliest)::timestamptz as noted_at, (day || ' ' || latest)::timestamptz as noted_until
          from (values
            (1, 'old', '2031-03-05', '00:00:00', '23:59:59'), (2, 'added', '2031-03-05', '00:00:00', '23:59:59'),
            (3, 'added', '2031-03-06', '00:00:00', '23:59:59'), (4, 'timed', '2031-03-05', '23:00:00', '23:00:00')
          ) as mentions (entry_id, item_key, day, earliest, latest)
    expect:
      rows:
        - {entry_id: 1, is_held: true, n_held_on_axis: 1}
        - {entry_id: 2, is_held: false, n_held_on_axis: 1}
        - {entry_id: 3, is_held: true, n_held_on_axis: 3}
        - {entry_id: 4, is_held: true, n_held_on_axis: 3}

  - name: a_score_is_set_among_its_authors_others_if_there_are_enough
    model: int_entry_acclaim
    given:
      - input: ref('increment_weights')
      - input: ref('stg_files')
        rows: [{file_id: 1, author: harsh, kind: note}, {file_id: 2, author: rare, kind: note}]
      - input: ref('stg_signals')
        format: sql
        rows: |
          select range as entry_id, 1 + range // 5 as file_id, 'score' as signal, range / 10 as value from range(6)
    expect:
      rows:
        - {entry_id: 0, score: 0}
        - {entry_id: 1, score: 0.25}
        - {entry_id: 2, score: 0.5}
        - {entry_id: 3, score: 0.75}
        - {entry_id: 4, score: 1}
        - {entry_id: 5, score: null}

  - name: a_pin_holds_in_its_own_topic
    model: int_topic_mentions
    given:
      - input: ref('int_placements')
        rows: [{topic: t, item_key: x, rank: 1}, {topic: u, item_key: x, rank: 1}, {topic: u, item_key: x, rank: 2}]
      - input: ref('int_corrections')
        rows: [{item_key: x, topic: t, decision: pin}]
      - input: ref('int_items')
        rows: [{item_key: x}]
      - input: ref('stg_points')
        rows: [{entry_id: 1}, {entry_id: 1}]
      - input: ref('int_listed_entries')
        format: sql
        rows: select 1 as entry_id, 'x' as item_key, timestamptz '2031-03-05' as noted_until
      - input: ref('int_mentions_held')
        format: sql
        rows: select 1 as entry_id, unnest(['t', 'u']) as topic, false as is_held, 0 as n_held_on_axis
      - input: ref('int_entry_acclaim')
        format: sql
        rows: select 2 as entry_id, 1 as score, 1 as votes, true as is_highlighted
    expect:
      rows: [{topic: t, is_pinned: true, n_points: 2}, {topic: u, is_pinned: false, n_points: 2}]

  - name: status_rank_and_priority
    model: int_daily_increment
    given:
      - input: ref('increment_weights')
        rows:
          - {name: featured_items, value: 4}
          - {name: featured_share, value: 0.3}
          - {name: telling_strength, value: 0.6}
          - {name: most_further_sources, value: 1}
      - input: ref('rank_signals')
        rows: [{signal: sources, weight: 2, why_en: sources}, {signal: score, weight: 1, why_en: score}]
      - input: ref('int_days')
        rows: [{day: 2031-03-05, starts_at: 2031-03-05, ends_at: 2031-03-06}]
      - input: ref('int_topic_mentions')
        format: sql
        rows: |
          select *, 't' as topic, item_key as title, 'paper' as kind, '' as url, 'a' as axis, 1 as relevance,
            date '2031-03-05' as day, day::timestamptz as noted_until, known_by as first_seen_at, 0 as n_points,
            false as moves_standing, null::double as votes, 0 as n_held_on_axis, false as is_highlighted,
            false as is_card, item_key = 'pinned' as is_pinned, item_key = 'held' as is_held
          from (values
            ('plain', 'core', 0.1, timestamptz '2031-03-05'), ('praised', 'core', 0.9, '2031-03-05'),
            ('backed', 'core', null, '2031-03-05'), ('disputed', 'core', 0, '2031-03-05'),
            ('touching', 'adjacent', 1, '2031-03-05'), ('pinned', 'core', 0, '2031-03-01'),
            ('known', 'core', 1, '2031-03-01'), ('held', 'core', 0, '2031-03-05')
          ) as mentions (item_key, fit, score, known_by)
      - input: ref('int_item_states')
        format: sql
        rows: |
          select unnest(['plain', 'praised', 'backed', 'disputed', 'touching', 'pinned', 'known', 'held']) as item_key,
            timestamptz '2031-03-01' as valid_from, timestamptz '9000-01-01' as valid_to, 1 as n_publishers,
            1 + (item_key = 'backed')::integer as n_sources, 1 + n_sources as tier, 'preprint' as evidence,
            if(tier = 3, 'high', 'medium') as credibility, item_key = 'disputed' as is_disputed, false as is_doubted
    expect:
      rows:
        - {rank: 1, item_key: pinned, status: carried, priority: medium, why: ""}
        - {rank: 2, item_key: backed, status: net_new, priority: high, why: sources}
        - {rank: 3, item_key: praised, status: net_new, priority: medium, why: score}
        - {rank: 4, item_key: plain, status: net_new, priority: low, why: ""}
        - {rank: 5, item_key: disputed, status: net_new, priority: hold, why: ""}
        - {rank: 6, item_key: touching, status: net_new, priority: null, why: score}
        - {rank: 7, item_key: known, status: carried, priority: null, why: score}
        - {rank: 8, item_key: held, status: anchored, priority: null, why: ""}

  - name: a_passage_that_says_the_same_again_is_marked
    model: int_key_points
    given:
      - input: ref('increment_weights')
      - input: ref('int_quotes')
        format: sql
        rows: |
          select 'x' as item_key, 1 as entry_id, 'ann' as voice, 1 as turn, false as is_derived, 'a.md' as path, 1 as line,
            null::timestamptz as noted_at, *
          from (values
            (1, 'Evicts whole turns from the cache.', false, false, false),
            (2, 'Whole turns are evicted.', false, false, false),
            (3, 'Accuracy holds at a third of the memory.', false, false, false),
            (4, '按轮次淘汰缓存', true, false, false),
            (5, '它按轮次淘汰', true, false, false)
          ) as quotes (ordinal, quote, is_chinese, announces, is_background)
    expect:
      rows:
        - {rank: 1, restates: false}
        - {rank: 2, restates: true}
        - {rank: 3, restates: false}
        - {rank: 4, restates: false}
        - {rank: 5, restates: true}

  - name: a_quote_may_give_background_or_announce_the_work
    model: int_quotes
    given:
      - input: ref('stg_markers')
        rows: [{marker: we propose, meaning: proposal}, {marker: this paper, meaning: proposal}]
      - input: ref('increment_weights')
      - input: ref('stg_files')
        rows: [{file_id: 1}]
      - input: ref('int_mentions')
        rows: [{entry_id: 1, file_id: 1, item_key: x, is_report: true, turn: 1}]
      - input: ref('int_mentions_counted')
        rows: [{entry_id: 1, item_key: x}]
      - input: ref('stg_entries')
        rows: [{entry_id: 1, file_id: 1}]
      - input: ref('stg_points')
        rows:
          - {entry_id: 1, ordinal: 1, wording: Existing servers run out of memory.}
          - {entry_id: 1, ordinal: 2, wording: We propose evicting whole turns.}
          - {entry_id: 1, ordinal: 3, wording: This paper drops old dialogue.}
    expect:
      rows:
        - {ordinal: 1, is_background: true, announces: false}
        - {ordinal: 2, is_background: false, announces: true}
        - {ordinal: 3, is_background: false, announces: true}

  - name: background_is_quoted_last_and_a_work_is_announced_once
    model: int_key_points
    given:
      - input: ref('increment_weights')
      - input: ref('int_quotes')
        format: sql
        rows: |
          select 'x' as item_key, 1 as entry_id, 'ann' as voice, 1 as turn, false as is_derived, 'a.md' as path, 1 as line,
            null::timestamptz as noted_at, *
          from (values
            (1, 'Existing servers run out of memory.', false, false, true),
            (2, 'We propose evicting whole turns.', false, true, false),
            (3, 'This paper drops old dialogue.', false, true, false)
          ) as quotes (ordinal, quote, is_chinese, announces, is_background)
    expect:
      rows:
        - {rank: 1, quote: We propose evicting whole turns., restates: false}
        - {rank: 2, quote: This paper drops old dialogue., restates: true}
        - {rank: 3, quote: Existing servers run out of memory., restates: false}

  - name: a_long_passage_is_quoted_from_its_proposal_to_the_last_sentence_that_fits
    model: int_quotes
    given:
      - input: ref('stg_markers')
        rows: [{marker: we propose, meaning: proposal}, {marker: 本文, meaning: proposal}]
      - input: ref('increment_weights')
        rows: [{name: quote_letters, value: 50}]
      - input: ref('stg_files')
        rows: [{file_id: 1}]
      - input: ref('int_mentions')
        rows: [{entry_id: 1, file_id: 1, item_key: x, is_report: true, turn: 1}]
      - input: ref('int_mentions_counted')
        rows: [{entry_id: 1, item_key: x}]
      - input: ref('stg_entries')
        rows: [{entry_id: 1, file_id: 1, title: "Tide: Turn Eviction"}]
      - input: ref('stg_points')
        rows:
          - {entry_id: 1, ordinal: 1, wording: "Caches grow. Here, we propose Tide. It is 2.4 times faster. It is also free."}
          - {entry_id: 1, ordinal: 2, wording: Caches grow. We propose Tide.}
          - {entry_id: 1, ordinal: 3, wording: 长对话的缓存不断增长。本文按轮次淘汰缓存。显存降到三分之一。准确率基本保持不变。}
          - {entry_id: 1, ordinal: 4, wording: Long chats fill the memory of any GPU. Tide evicts whole turns.}
    expect:
      rows:
        - {ordinal: 1, quote: We propose Tide. It is 2.4 times faster.}
        - {ordinal: 2, quote: Caches grow. We propose Tide.}
        - {ordinal: 3, quote: 本文按轮次淘汰缓存。显存降到三分之一。}
        - {ordinal: 4, quote: Tide evicts whole turns.}
