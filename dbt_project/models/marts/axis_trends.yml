models:
  - name: axis_trends
    description: One row per week, topic and axis, empty weeks too.
    config:
      contract: {enforced: true}
    data_tests: [unique: {arguments: {column_name: "(week, topic, axis)"}}]
    columns:
      - name: week
        data_type: date
        description: The week's Monday.
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: axis
        data_type: varchar
        description: The axis, a key of `topic_axes`.
      - name: n_net_new
        data_type: bigint
        description: Core items that were net new in that week.
      - name: change
        data_type: bigint
        description: "`n_net_new` less that of the week before."

unit_tests:
  - name: an_empty_week_has_a_row_and_a_change
    model: axis_trends
    given:
      - input: ref('int_days')
        rows: [{day: 2031-03-04}, {day: 2031-03-19}]
      - input: ref('int_topic_axes')
        rows: [{topic: t, axis: a}]
      - input: ref('int_daily_increment')
        rows:
          - {day: 2031-03-04, topic: t, axis: a, status: net_new, fit: core}
          - {day: 2031-03-04, topic: t, axis: a, status: net_new, fit: core}
          - {day: 2031-03-19, topic: t, axis: a, status: net_new, fit: core}
          - {day: 2031-03-19, topic: t, axis: a, status: carried, fit: core}
    expect:
      rows:
        - {week: 2031-03-03, n_net_new: 2, change: 2}
        - {week: 2031-03-10, n_net_new: 0, change: -2}
        - {week: 2031-03-17, n_net_new: 1, change: 1}
