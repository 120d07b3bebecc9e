models:
  - name: items_named
    description: >
      `items_named(titles)` has one row per title or name in the list that belongs to an item, with its `item_key`, and
      `same_title` or `short_name` as the `reason`. A paper comes before any other item of that name.
    columns:
      - {name: title, description: As it was asked for.}
      - {name: item_key, description: Its item.}
      - {name: reason, description: "`same_title` or `short_name`."}

unit_tests:
  - name: a_name_finds_its_paper_unless_the_subtitle_is_anothers
    model: items_named
    overrides:
      macros: {list_parameter: "['ALDERKV: Evicting Sentences', 'AlderKV', 'AlderKV: sentences go', 'AlderKV: Bread']"}
    given:
      - input: ref('int_namings')
        format: sql
        rows: |
          select 1 as entry_id, 'arxiv:3103.10010' as handle, 1 as strength, date '2031-03-01' as first_day,
            'alderkv-evicting-sentences' as name, 'alderkv' as short_name, null::text as slug, false as is_event,
            false as is_chinese, true as is_coined, 1 as n_short_words
      - input: ref('thresholds')
        rows: [{name: distinctive_words, value: 3}]
      - input: ref('int_entries_named')
        format: sql
        rows: select 1 as entry_id, ['alderkv', 'evict', 'sentenc'] as words
      - input: ref('int_item_identifiers')
        rows: [{identifier: "arxiv:3103.10010", item_key: "arxiv:3103.10010"}]
    expect:
      rows:
        - {title: "ALDERKV: Evicting Sentences", reason: same_title}
        - {title: AlderKV, reason: short_name}
        - {title: "AlderKV: sentences go", reason: short_name}
