"""Settings, errors, the workspace and small text helpers. Nothing here imports the rest of netnew."""
