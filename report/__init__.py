"""Rows into text, markdown, HTML, JSON and CSV. Nothing here decides anything."""
