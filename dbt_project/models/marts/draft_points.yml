models:
  - name: draft_points
    description: >
      The table function `draft_points(item_keys)`: one row per key point, or sentence of one, that could stand beside
      the item's title in a living document, the best first. `signs` are the rows of `point_signs` behind its `score`.
    columns:
      - {name: item_key, description: The item.}
      - {name: rank, description: 1 for the item's best.}
      - {name: quote, description: The words. They stand in quotation marks if they speak in the first person.}
      - {name: is_chinese, description: As in `key_points`.}
      - {name: score, description: The sum of its signs' weights.}
      - {name: signs, description: The keys of `point_signs` that it shows.}

unit_tests:
  - name: the_briefs_first_point_wins_unless_it_has_a_fault
    model: draft_points
    overrides:
      macros: {list_parameter: "['sound', 'faulty']"}
    given:
      - input: ref('items')
        rows: [{item_key: sound, title: Alder}, {item_key: faulty, title: Birch}, {item_key: unasked, title: Cedar}]
      - input: ref('increment_weights')
        rows: [{name: least_point_score, value: -1}]
      - input: ref('point_signs')
        rows:
          - {sign: first_point, weight: 4.5, is_fault: false}
          - {sign: says_what_it_does, weight: 3, is_fault: false}
          - {sign: background, weight: -3, is_fault: true}
      - input: ref('key_points')
        rows:
          - {item_key: sound, rank: 1, is_chinese: false, quote: Old turns go to disk.}
          - {item_key: sound, rank: 2, is_chinese: false, quote: Introduces a ring.}
          - {item_key: faulty, rank: 1, is_chinese: false, quote: Existing caches waste room.}
          - {item_key: faulty, rank: 2, is_chinese: false, quote: "To this end, we propose a ring."}
          - {item_key: unasked, rank: 1, is_chinese: false, quote: Old turns go to disk.}
    expect:
      rows:
        - {item_key: sound, rank: 1, quote: Old turns go to disk.}
        - {item_key: sound, rank: 2, quote: Introduces a ring.}
        - {item_key: faulty, rank: 1, quote: “We propose a ring.”}
