"""What the library returns, and all that a report may know."""
