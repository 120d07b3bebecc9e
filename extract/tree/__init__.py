"""Markdown into a tree of nodes, each with its label, title and links."""
