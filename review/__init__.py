"""What people hand back: the reviewers' sheet, and briefs to audit."""
