"""The DuckDB file: loading it, building it, and asking it."""
