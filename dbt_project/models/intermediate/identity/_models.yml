models:
  - name: int_item_identifiers
    description: One row per handle, title and cited link of the current files, with its item.
    columns: [{name: identifier, data_tests: [unique]}]

  - name: int_corrections
    description: One row per reviewer's decision, with the item that it now applies to.
    columns: [{name: position, data_tests: [unique]}]
