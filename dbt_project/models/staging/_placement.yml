models:
  - name: stg_placement_weights
    description: One row, with a column for each number of the seed `placement_weights`.
  - name: stg_topics_named
    description: One row per topic that netnew.toml names, in `topics` or as `default_topic`.
  - name: stg_title_vectors
    description: One row per title that the encoder reads, with its vector.
