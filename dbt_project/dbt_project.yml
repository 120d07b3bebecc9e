name: netnew
profile: netnew
require-dbt-version: ">=1.11.0"
seed-paths: ["../seeds"]

flags:
  send_anonymous_usage_stats: false

models:
  netnew:
    staging:
      +schema: staging
      +materialized: view
    intermediate:
      +schema: intermediate
      +materialized: view
    marts:
      +materialized: view

seeds:
  netnew:
    +schema: rules
    +full_refresh: true  # a seed that gains a column cannot load into its old table
