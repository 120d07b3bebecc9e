"""Staleness, the lock, running dbt, publishing, and guarded reads."""
