unit_tests:
  - name: relevance_sets_the_fit_and_reviewers_overrule_it
    model: placements
    given:
      - input: ref('topic_axes')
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
