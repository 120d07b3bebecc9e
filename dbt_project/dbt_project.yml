name: netnew
profile: netnew
require-dbt-version: ">=1.11.0"
seed-paths: ["../seeds"]

flags:
  send_anonymous_usage_stats: false

vars:
  template_days: 5  # an unlinked heading that one author repeats on this many days is a template
  event_days: 3  # two titles can be one event this many days apart
  copied_share: 0.6  # prose is a copy when this share of it stood in an earlier entry
  dispute_days: 14
  trending_days: 3
  featured_items: 8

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
