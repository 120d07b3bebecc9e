"""Users' text, made fit for one line of a message or a report."""

import re

from netnew.core.decoding import printable


def one_line(text: str) -> str:
    return re.sub(r"\s+", " ", printable(text))


def shorten(title: str, room: int) -> str:
    return title if len(title) <= room else title[: room - 1].rstrip() + "…"
