models:
  - name: increment_summary
    description: >
      The table function `increment_summary(since, until)`: `daily_summary` for any window, without `day`.
