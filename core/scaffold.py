"""Lays out a new knowledge base."""

from collections.abc import Iterator
from pathlib import Path

from netnew.core.config import CONFIG_FILE, load_config

_CONFIG = """\
# Every setting is optional. The values shown are the defaults.
timezone = "Asia/Shanghai"
# default_topic = "llm-infra"

# [folders]
# inbox = "inbox"
# cards = "organized/paper_cards"
# knowledge = "organized/knowledge"
# queue = "work-queue.md"
# rules = "netnew-rules"

# [limits]
# max_file_mb = 20
# max_nesting = 64
"""


def lay_out(root: Path) -> Iterator[Path]:
    """Yields what it creates, and overwrites nothing."""
    root.mkdir(parents=True, exist_ok=True)
    if not (root / CONFIG_FILE).exists():
        (root / CONFIG_FILE).write_text(_CONFIG, encoding="utf-8")
        yield root / CONFIG_FILE
    folders = load_config(root).folders
    for folder in (root / name for name in (folders.inbox, folders.cards, folders.knowledge, folders.rules)):
        if not folder.exists():
            folder.mkdir(parents=True)
            (folder / ".gitkeep").touch()
            yield folder
