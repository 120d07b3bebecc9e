sources:
  - name: raw
    tables:
      - name: title_vectors
        description: One row per title, with the encoder's vector if it reads the title. Empty without an encoder.
