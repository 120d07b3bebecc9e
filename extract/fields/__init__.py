"""Identifiers, links and times, as people write them."""
