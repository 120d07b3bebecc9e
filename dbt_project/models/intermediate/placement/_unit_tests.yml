unit_tests:
  - name: the_title_outweighs_the_body_and_a_general_term_needs_context
    model: int_entries_placed
    overrides: {macros: {is_incremental: false}}
    given:
      - &weights
        input: ref('stg_placement_weights')
        format: sql
        rows: pivot (select name, value from rules.placement_weights) on name using min(value)
      - input: ref('denials')
      - input: ref('int_phrases')
        format: sql
        rows: |
          select *, 't' as topic, 1 as part, 1 as n_parts, 2 as axis_weight, probe as phrase, ' ' || probe || ' ' as needle
          from (values (1, 'a', 'edg', 1, 0.2, 0.3, false), (2, null, 'llm', 0, 0, 1, true))
            as phrases (term_id, axis, probe, in_title, in_body, without_context, is_context)
      - input: ref('stg_entries')
        rows:
          - {entry_id: 1, shape: item, title: LLMs at the edge, body: ""}
          - {entry_id: 2, shape: item, title: LLMs, body: at the edge}
          - {entry_id: 3, shape: item, title: At the edge, body: ""}
          - {entry_id: 4, shape: item, title: Knowledge in LLMs, body: ""}
          - {entry_id: 5, shape: item, title: LLMs, body: It is unrelated to the edge.}
    expect:
      rows: [{entry_id: 1, relevance: 1.0}, {entry_id: 2, relevance: 0.2}, {entry_id: 3, relevance: 0.3}]

  - name: an_item_described_on_many_days_needs_more_than_one_entry
    model: int_votes_by_terms
    given:
      - *weights
      - input: ref('int_mentions')
        format: sql
        rows: |
          select n as entry_id, n as turn, if(n < 2, 'brief', 'lasting') as item_key, date '2031-01-01' + n::integer as day,
            'note' as kind, true as is_current, true as is_report
          from range(9) as numbers (n)
      - input: ref('int_entries_placed')
        format: sql
        rows: |
          select *, 't' as topic, null as axes from (values (0, 0.2), (1, 2), (2, 2), (3, 0.2)) as placed (entry_id, relevance)
    expect:
      rows: [{item_key: brief, relevance: 2}, {item_key: lasting, relevance: 0.2}]

  - name: a_card_files_an_item_in_a_topic_on_an_axis_or_elsewhere
    model: int_items_filed
    given:
      - input: ref('int_sections')
        rows: [{file_id: 2, line: 5, topic: t, axis: a}]
      - input: ref('int_topic_axes')
        rows: [{topic: t, axis: a}]
      - input: ref('int_mentions')
        rows:
          - {entry_id: 1, file_id: 1, item_key: in_topic, kind: card, is_current: true}
          - {entry_id: 2, file_id: 1, item_key: on_axis, kind: card, is_current: true}
          - {entry_id: 3, file_id: 1, item_key: elsewhere, kind: card, is_current: true}
          - {entry_id: 4, file_id: 1, item_key: arxiv_class, kind: card, is_current: true}
          - {entry_id: 5, file_id: 2, item_key: held, kind: living_doc, is_current: true}
      - input: ref('stg_entries')
        rows:
          - {entry_id: 1, file_id: 1, category: T}
          - {entry_id: 2, file_id: 1, category: A}
          - {entry_id: 3, file_id: 1, category: robotics}
          - {entry_id: 4, file_id: 1, category: cs.CL}
          - {entry_id: 5, file_id: 2, section_line: 5}
    expect:
      rows:
        - {item_key: in_topic, topic: t, axis: null}
        - {item_key: on_axis, topic: t, axis: a}
        - {item_key: elsewhere, topic: null, axis: null}
        - {item_key: held, topic: t, axis: a}

  - name: a_cards_category_counts_for_or_against
    model: int_items_placed
    given:
      - *weights
      - input: ref('int_items_filed')
        format: sql
        rows: |
          select *, null::text as axis, 'card category' as filed_by
          from (values ('filed', 't'), ('elsewhere', null)) as filed (item_key, topic)
      - input: ref('int_votes_by_terms')
        format: sql
        rows: select 'elsewhere' as item_key, 't' as topic, 1.2::double as relevance, [{'axis':'a', 'score':1, 'terms':['x']}] as axes
    expect:
      rows: [{item_key: filed, relevance: 2.0}, {item_key: elsewhere, relevance: 0.0}]

  - name: the_later_correction_wins_and_a_drop_with_no_topic_holds_in_all
    model: int_items_reviewed
    given:
      - input: ref('int_topic_axes')
        rows: [{topic: t, axis: a}, {topic: u, axis: b}]
      - input: ref('int_corrections')
        rows:
          - {item_key: junk, decision: drop, position: 0}
          - {item_key: restored, topic: t, decision: drop, position: 1}
          - {item_key: restored, topic: t, decision: keep, set_axis: A, position: 2}
    expect:
      rows:
        - {item_key: junk, topic: t, decision: drop, set_axis: null}
        - {item_key: junk, topic: u, decision: drop, set_axis: null}
        - {item_key: restored, topic: t, decision: keep, set_axis: a}

  - name: relevance_sets_the_fit_and_reviewers_overrule_it
    model: int_placements
    given:
      - *weights
      - input: ref('int_topic_axes')
        rows: [{topic: t, axis: a, position: 1, is_fallback: true}, {topic: t, axis: b, position: 2, is_fallback: false}]
      - input: ref('int_items_reviewed')
        format: sql
        rows: |
          select *, 't' as topic
          from (values ('dropped', 'drop', null), ('moved', null, 'b')) as reviewed (item_key, decision, set_axis)
      - input: ref('int_items_placed')
        format: sql
        rows: |
          select *, 't' as topic, [{'axis':'a', 'score':0.5, 'terms':['x']}] as axes
          from (values ('strong', 1.0), ('touching', 0.6), ('weak', 0.2), ('dropped', 3), ('moved', 0.2))
            as items (item_key, relevance)
    expect:
      rows:
        - {item_key: strong, axis: a, fit: core}
        - {item_key: touching, axis: a, fit: adjacent}
        - {item_key: moved, axis: b, fit: core}
