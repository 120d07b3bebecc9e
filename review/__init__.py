"""The reviewers' sheet, and the decisions that come back on it."""
