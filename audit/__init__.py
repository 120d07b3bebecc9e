"""Checks a brief that a person or a model wrote."""
