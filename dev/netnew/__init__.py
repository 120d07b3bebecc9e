"""What is really new in a research team's notes. The library is `netnew.api`."""
