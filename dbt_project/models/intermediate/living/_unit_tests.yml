unit_tests:
  - name: a_version_counts_from_its_stated_time_only_if_that_advanced
    model: int_living_versions
    given:
      - input: ref('stg_living_versions')
        rows:
          - {path: t.md, digest: a, observed_at: 2031-03-02, position: 0}
          - {path: t.md, digest: b, observed_at: 2031-03-04, position: 1}
          - {path: t.md, digest: c, observed_at: 2031-03-09, position: 2}
          - {path: t.md, digest: c, observed_at: 2031-03-07, position: 3, commit_sha: f00}
      - input: ref('stg_files')
        rows:
          - {file_id: 1, path: t.md, digest: a, time_basis: header_time, noted_until: 2031-03-01}
          - {file_id: 2, path: t.md, digest: b, time_basis: header_time, noted_until: 2031-03-03}
          - {file_id: 3, path: t.md, digest: c, time_basis: header_time, noted_until: 2031-03-03}
    expect:
      rows:
        - {file_id: 1, valid_from: 2031-03-01}
        - {file_id: 2, valid_from: 2031-03-03}
        - {file_id: 3, valid_from: 2031-03-07}

  - name: a_version_holds_what_it_lists_or_cites_but_not_what_it_strikes_out
    model: int_holdings
    given:
      - input: ref('int_living_versions')
        rows: [{file_id: 1, topic: t}]
      - input: ref('int_mentions')
        rows:
          - {file_id: 1, item_key: listed, kind: living_doc, verdict: kept}
          - {file_id: 1, item_key: struck, kind: living_doc, verdict: discarded}
      - input: ref('stg_links')
        rows: [{file_id: 1, identifier: a, role: prose}, {file_id: 2, identifier: b, role: prose}]
      - input: ref('int_item_identifiers')
        rows: [{identifier: a, item_key: cited}, {identifier: b, item_key: elsewhere}]
    expect:
      rows: [{item_key: listed}, {item_key: cited}]
