unit_tests:
  - name: handles_unshared_titles_and_citations_all_resolve
    model: int_item_identifiers
    given:
      - input: ref('stg_files')
        rows: [{file_id: 1, is_current: true}]
      - input: ref('stg_links')
        rows: [{file_id: 1, identifier: "url:cited"}]
      - input: ref('int_former_identifiers')
        rows: [{former_identifier: "url:cited?ref", identifier: "url:cited"}]
      - input: ref('int_mentions')
        rows: [{item_key: "arxiv:1", is_current: true}, {item_key: "arxiv:2", is_current: true}]
      - input: ref('int_handles_merged')
        rows:
          - {handle: "arxiv:1", item_key: "arxiv:1"}
          - {handle: "arxiv:2", item_key: "arxiv:2"}
          - {handle: "arxiv:gone", item_key: "arxiv:gone"}
      - input: ref('int_namings')
        rows: [{handle: "arxiv:1", name: tide}, {handle: "arxiv:1", name: twin}, {handle: "arxiv:2", name: twin}]
    expect:
      rows:
        - {identifier: "arxiv:1", item_key: "arxiv:1"}
        - {identifier: "arxiv:2", item_key: "arxiv:2"}
        - {identifier: "name:tide", item_key: "arxiv:1"}
        - {identifier: "url:cited", item_key: "url:cited"}
        - {identifier: "url:cited?ref", item_key: "url:cited"}

  - name: a_former_name_of_two_links_goes_to_the_subject
    model: int_former_identifiers
    given:
      - input: ref('stg_links')
        rows:
          - {former_identifier: "url:log", identifier: "url:log#a", role: prose}
          - {former_identifier: "url:log", identifier: "url:log#b", role: subject}
          - {identifier: "url:same", role: subject}
    expect:
      rows: [{former_identifier: "url:log", identifier: "url:log#b"}]

  - name: a_decision_follows_its_item_and_outlasts_it
    model: int_corrections
    given:
      - input: ref('stg_corrections')
        rows: [{identifier: "name:tide", decision: keep}, {identifier: "name:gone", decision: drop}]
      - input: ref('int_item_identifiers')
        rows: [{identifier: "name:tide", item_key: "arxiv:1"}]
    expect:
      rows: [{item_key: "arxiv:1", decision: keep}, {item_key: null, decision: drop}]
