"""Tonight's edit of a living document."""
