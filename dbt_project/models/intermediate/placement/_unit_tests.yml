unit_tests:
  - name: the_title_outweighs_the_body_and_a_general_term_needs_context
    model: int_entries_placed
    overrides: {macros: {is_incremental: false}}
    given:
      - input: source('raw', 'files')
        rows: []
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

  - name: a_cards_category_counts_for_or_against
    model: int_items_placed
    given:
      - input: ref('int_sections')
        rows: []
      - input: ref('int_topic_axes')
        rows: [{topic: t, axis: a}]
      - input: ref('int_mentions')
        rows:
          - {entry_id: 1, item_key: filed, kind: card, is_current: true}
          - {entry_id: 2, item_key: elsewhere, kind: card, is_current: true}
      - input: ref('stg_entries')
        rows: [{entry_id: 1, category: T}, {entry_id: 2, category: robotics}]
      - input: ref('int_entries_placed')
        format: sql
        rows: select 2 as entry_id, 't' as topic, 1.2::double as relevance, [{'axis':'a', 'score':1, 'terms':['x']}] as axes
    expect:
      rows: [{item_key: filed, relevance: 2.0}, {item_key: elsewhere, relevance: 0.0}]

  - name: relevance_sets_the_fit_and_reviewers_overrule_it
    model: int_placements
    given:
      - input: ref('int_topic_axes')
        rows: [{topic: t, axis: a, position: 1, is_fallback: true}, {topic: t, axis: b, position: 2, is_fallback: false}]
      - input: ref('corrections')
        rows:
          - {item_key: dropped, topic: t, decision: drop, position: 0}
          - {item_key: moved, topic: t, set_axis: b, position: 1}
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
