models:
  - name: draft_items
    description: >
      The table function `draft_items(since, until)`: one row per row of `backlog`, in the order in which a draft for
      that window takes them. `due_because` is `window`, `left_over`, or null for an item that must be asked for by
      name. `doubt` is `disputed` or `unverified` for an item that may not be filed as fact, and `objection`
      is the latest note's words for why.
    columns:
      - {name: topic, description: As in `backlog`.}
      - {name: item_key, description: As in `backlog`.}
      - {name: title, description: As in `backlog`.}
      - {name: url, description: As in `backlog`.}
      - {name: axis, description: As in `backlog`.}
      - {name: section, description: As in `backlog`.}
      - {name: section_line, description: As in `backlog`.}
      - {name: priority, description: "As the window's brief gives it, unless a hold has been raised or lifted since."}
      - {name: doubt, description: "`disputed` or `unverified`, for an item on hold."}
      - {name: objection, description: The words of the latest note that raised the doubt.}
      - {name: due_because, description: "`window`, `left_over` or null."}
      - {name: position, description: Its place in the topic's draft.}

unit_tests:
  - name: a_draft_takes_the_window_and_the_weeks_leftovers_with_todays_doubts
    model: draft_items
    overrides:
      macros:
        window_end: timestamptz '2031-03-11 00:00'
        window_rows: >
          (select 't' as topic, unnest(['today', 'since_disputed', 'since_verified']) as item_key,
          unnest([1, 2, 3]) as rank, unnest(['high', 'high', 'hold']) as priority)
    given:
      - input: ref('increment')
        format: sql
        rows: select 1
      - input: ref('increment_weights')
        rows: [{name: left_over_days, value: 7}]
      - input: ref('int_challenges')
        format: sql
        rows: select 'since_disputed' as item_key, 'disputed' as rule, unnest(['Odd.', 'Unfair.']) as wording, unnest([1, 2]) as turn
      - input: ref('backlog')
        rows:
          - {topic: t, item_key: today, priority: low}
          - {topic: t, item_key: since_disputed, priority: hold, is_disputed: true}
          - {topic: t, item_key: since_verified, priority: low}
          - {topic: t, item_key: a_week_old, priority: medium, first_seen_at: 2031-03-03, last_changed_on: 2031-03-03}
          - {topic: t, item_key: too_old, priority: high, first_seen_at: 2031-03-02, last_changed_on: 2031-03-02}
          - {topic: t, item_key: too_low, priority: low, first_seen_at: 2031-03-09, last_changed_on: 2031-03-09}
          - {topic: t, item_key: too_late, priority: high, first_seen_at: 2031-03-11, last_changed_on: 2031-03-11}
    expect:
      rows:
        - {item_key: today, priority: high, due_because: window, doubt: null, objection: null}
        - {item_key: since_disputed, priority: hold, due_because: window, doubt: disputed, objection: Unfair.}
        - {item_key: since_verified, priority: low, due_because: window, doubt: null, objection: null}
        - {item_key: a_week_old, priority: medium, due_because: left_over, doubt: null, objection: null}
        - {item_key: too_old, priority: high, due_because: null, doubt: null, objection: null}
        - {item_key: too_low, priority: low, due_because: null, doubt: null, objection: null}
        - {item_key: too_late, priority: high, due_because: null, doubt: null, objection: null}
