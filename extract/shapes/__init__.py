"""Which nodes of a note are entries, and what each entry says."""
