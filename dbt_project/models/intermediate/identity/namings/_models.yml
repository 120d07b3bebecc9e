models:
  - name: int_entries_split_off
    description: One row per entry that a reviewer made an item of its own, with the key of that item.
    columns: [{name: entry_id, data_tests: [unique]}]

  - name: int_namings_gathered
    description: >
      One row per naming, which is a pairing of an identifier and a title, with one entry that stands for it.
    columns: [{name: naming_id, data_tests: [unique]}]

  - name: int_template_fixtures
    description: One row per naming that is an author's header or footer, and no item.
    columns: [{name: naming_id, data_tests: [unique]}]

  - name: int_template_headings
    description: One row per naming that is a heading of an author's template, and names no item.
    columns: [{name: naming_id, data_tests: [unique]}]

  - name: int_vaguely_linked_namings
    description: One row per naming whose link is a front page or a project's home page, and not the thing itself.
    columns: [{name: naming_id, data_tests: [unique]}]

  - name: int_namings
    description: >
      One row per naming that is no template. Its `handle` is what merging works on: the identifier, or the title
      where there is no link or only a vague one.
    columns: [{name: naming_id, data_tests: [unique]}]
