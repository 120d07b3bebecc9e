"""Files into the raw tables, and the history that files cannot rebuild."""
