"""Lays out a new knowledge base."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from netnew.core.config import CONFIG_FILE, STARTER_TOPICS, load_config
from netnew.core.errors import NetnewError

_CONFIG = """\
# Every setting is optional. The values shown are the defaults.
timezone = "Asia/Shanghai"
# default_topic = "llm-infra"

# Starter topics to turn on, out of: {starters}.
topics = {topics}

# A sentence encoder helps a topic that has few examples. It needs the extra netnew[encoder], and is off by default.
# [encoder]
# model = "Xenova/all-MiniLM-L6-v2"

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


def lay_out(root: Path, topics: Sequence[str]) -> Iterator[Path]:
    """Yields what it creates, and overwrites nothing."""
    if unknown := sorted(set(topics) - set(STARTER_TOPICS)):
        raise NetnewError(f"{unknown[0]!r} is none of the starter topics: {', '.join(STARTER_TOPICS)}")
    if (root / CONFIG_FILE).exists() and (missing := sorted(set(topics) - set(load_config(root).topics))):
        raise NetnewError(f"{root / CONFIG_FILE} exists, and is not overwritten; add {missing[0]!r} to its `topics`")
    if root.is_file():
        raise NetnewError(f"{root} is a file; name a folder for the knowledge base")
    root.mkdir(parents=True, exist_ok=True)
    if not (root / CONFIG_FILE).exists():
        settings = _CONFIG.format(starters=", ".join(STARTER_TOPICS), topics=json.dumps(list(topics)))
        (root / CONFIG_FILE).write_text(settings, encoding="utf-8")
        yield root / CONFIG_FILE
    folders = load_config(root).folders
    for folder in (root / name for name in (folders.inbox, folders.cards, folders.knowledge, folders.rules)):
        if not folder.exists():
            folder.mkdir(parents=True)
            (folder / ".gitkeep").touch()
            yield folder
