"""Running dbt on a copy of the warehouse, and publishing it."""
