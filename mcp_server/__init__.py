"""The library's questions as tools for agents, over the Model Context Protocol."""
