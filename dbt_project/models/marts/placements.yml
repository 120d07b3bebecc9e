models:
  - name: placements
    description: One row per item, topic and axis, for up to three axes.
    columns:
      - name: item_key
        description: The item's strongest identifier.
      - name: topic
        description: The topic, as its living document is named.
      - name: axis
        description: The axis, a key of `topic_axes`.
      - name: rank
        description: 1 is the best axis.
      - name: score
        description: The pull of its terms towards this axis.
      - name: reason
        description: The terms that matched, or who filed it there.
      - name: fit
        description: core, or adjacent for an item that only touches the topic.
      - name: relevance
        description: How much it speaks of the topic. 1 or more is core.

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
