models:
  - name: int_former_identifiers
    description: One row per name that an earlier release gave a link, with the link's name today.
    columns: [{name: former_identifier, data_tests: [unique]}]

  - name: int_item_identifiers
    description: One row per handle, title, cited link and former name of a link in the current files, with its item.
    columns: [{name: identifier, data_tests: [unique]}]

  - name: int_corrections
    description: One row per reviewer's decision, with the item that it now applies to.
    columns: [{name: position, data_tests: [unique]}]
