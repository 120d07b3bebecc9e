exposures:
  - name: brief
    label: The brief
    type: analysis
    description: What `netnew brief` prints, as text, markdown, JSON or a page.
    owner: {name: netnew}
    depends_on:
      - ref('increment')
      - ref('increment_summary')
      - ref('window_files')
      - ref('unplaced_items')
      - ref('mentions')
      - ref('item_identifiers')
      - ref('key_points')
      - ref('neighbours')
      - ref('placements')
      - ref('topic_axes')
      - ref('finding_history')
      - ref('living_documents')
      - ref('backlog')
      - ref('near_misses')
      - ref('axis_trends_until')
      - ref('combined_increment')

  - name: review_sheet
    label: The reviewers' sheet
    type: analysis
    description: The CSV that `netnew export` writes and `netnew review import` reads back.
    owner: {name: netnew}
    depends_on:
      - ref('increment')
      - ref('mentions')
      - ref('item_identifiers')
      - ref('key_points')
      - ref('placements')
      - ref('finding_history')
      - ref('corrections')
