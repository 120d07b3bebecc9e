models:
  - name: backlog
    description: One row per core item that the living document does not hold and no reviewer dropped.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(topic, item_key)"}}]
    columns:
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: item_key
        data_type: varchar
        description: The item's strongest identifier.
      - name: title
        data_type: varchar
        description: As in `items`.
      - name: axis
        data_type: varchar
        description: The axis, a key of `topic_axes`.
      - name: priority
        data_type: varchar
        description: As it stands now. high, medium if it was once a top increment, low, or hold until verified.
      - name: first_seen_at
        data_type: timestamptz
        description: As in `items`.
      - name: last_changed_on
        data_type: date
        description: The last day on which it was net new, or its sources or tier changed.
      - name: url
        data_type: varchar
        description: Where to read it, if any note says.
      - name: is_disputed
        data_type: boolean
        description: A dispute is open.
      - name: section
        data_type: varchar
        description: As in `placements`.
      - name: section_line
        data_type: integer
        description: As in `placements`.

unit_tests:
  - name: what_was_never_filed_stays_with_its_present_priority
    model: backlog
    given:
      - input: ref('int_days')
        rows: [{ends_at: 2031-03-09}]
      - input: ref('int_holdings')
        rows:
          - {topic: t, item_key: filed, valid_to: "9000-01-01 00:00+00"}
          - {topic: t, item_key: removed, valid_to: 2031-03-01}
      - input: ref('int_daily_increment')
        rows:
          - {topic: t, item_key: filed, fit: core}
          - {topic: t, item_key: removed, fit: core, is_featured: false}
          - {topic: t, item_key: top, fit: core, is_featured: true}
          - {topic: t, item_key: top, fit: core, is_featured: false}
      - input: ref('int_placements')
        rows: [{topic: t, item_key: filed, rank: 1}, {topic: t, item_key: removed, rank: 1}, {topic: t, item_key: top, rank: 1}]
      - input: ref('int_items')
        rows: [{item_key: filed}, {item_key: removed}, {item_key: top}]
      - input: ref('int_item_states')
        format: sql
        rows: |
          select unnest(['filed', 'removed', 'top']) as item_key, date '2031-03-01' as valid_from,
            date '9000-01-01' as valid_to, 'medium' as credibility, false as is_disputed
    expect:
      rows: [{item_key: removed, priority: low}, {item_key: top, priority: medium}]
