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
