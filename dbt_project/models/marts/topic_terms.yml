models:
  - name: topic_terms
    description: >
      One row per term that a topic uses, whether shipped, given by the team or learned.
    config:
      contract: {enforced: true}
    data_tests:
      - unique: {arguments: {column_name: "(topic, axis, term, kind)"}}
    columns:
      - name: topic
        data_type: varchar
        description: The topic, as its living document is named.
      - name: axis
        data_type: varchar
        description: The axis that it pulls towards, if any.
      - name: term
        data_type: varchar
        description: As in terms.csv, or a learned word as the topic's titles most often spell it.
      - name: kind
        data_type: varchar
        description: A kind of terms.csv, or for a learned word topic_word, against_word or axis_word.
      - name: weight
        data_type: double
        description: Its pull towards its axis. For a topic_word or against_word, its share of the score that makes a title core.
      - name: origin
        data_type: varchar
        description: shipped, given or learned.
