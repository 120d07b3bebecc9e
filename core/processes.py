"""Starting another Python."""

import sys


def python_command(code: str, *arguments: str) -> list[str]:
    return [sys.executable, "-P", "-c", code, *arguments]  # -P: no code comes from the user's working folder
