unit_tests:
  - name: a_date_alone_lasts_its_day_and_digests_go_by_name
    model: stg_files
    given:
      - input: ref('stg_settings')
        rows: [{timezone: Asia/Shanghai}]
      - input: ref('stg_markers')
        rows: [{marker: "*-e1prep", meaning: digest}]
      - input: source('raw', 'files')
        rows:
          - {path: inbox/a/x-e1prep.md, kind: note, noted_at: "2031-03-04 22:00:00+00", has_clock: true}
          - {path: inbox/a/news.md, kind: note, noted_at: "2031-03-04 16:00:00+00", has_clock: false}
    expect:
      rows:
        - {kind: digest, day: 2031-03-05, noted_until: "2031-03-04 22:00:00+00"}
        - {kind: note, day: 2031-03-05, noted_until: "2031-03-05 15:59:59.999999+00"}

  - name: a_teams_row_replaces_the_seeds
    model: stg_publishers
    given:
      - input: ref('publishers')
        rows: [{alias: a.example, role: outlet}, {alias: b.example, role: outlet}, {alias: c.example, role: outlet}]
      - input: source('raw', 'team_publishers')
        rows: [{position: 0, alias: A.example, role: mirror}, {position: 1, alias: b.example, role: "off"}]
    expect:
      rows: [{alias: a.example, role: mirror}, {alias: c.example, role: outlet}]

  - name: a_verification_lasts_to_its_time_through_its_day_or_for_ever
    model: stg_corrections
    given:
      - input: ref('stg_settings')
        rows: [{timezone: Asia/Shanghai}]
      - input: source('raw', 'team_corrections')
        rows:
          - {position: 0, decision: pin, verified_until: "2031-03-04T10:00:00+01:00"}
          - {position: 1, decision: verified, verified_until: "2031-03-04 10:00"}
          - {position: 2, decision: verified, verified_until: "2031/3/4"}
          - {position: 3, decision: verified}
          - {position: 4, decision: keep}
    expect:
      rows:
        - {position: 0, verified_until: "2031-03-04 09:00:00+00"}
        - {position: 1, verified_until: "2031-03-04 02:00:00+00"}
        - {position: 2, verified_until: "2031-03-04 15:59:59.999999+00"}
        - {position: 3, verified_until: "9000-01-01 00:00:00+00"}
        - {position: 4, verified_until: null}
