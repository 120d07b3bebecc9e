"""Users' text and links, made safe to write into markdown."""

import re
from urllib.parse import quote

from netnew.core.decoding import printable
from netnew.core.text import one_line

_SYNTAX = re.compile(r"[\\`*\[\]<>~|$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[#+=-]")
_LIST_NUMBER = re.compile(r"^(\d{1,9})([.)])(?= |$)")


def escape_markdown(text: str) -> str:
    """One line that renders as `text`, wherever in a document it stands."""
    return _LIST_NUMBER.sub(r"\1\\\2", _SYNTAX.sub(r"\\\g<0>", one_line(text)))


def live_url(url: str | None) -> str | None:
    """Only http(s) links are live."""
    if url and url.lower().startswith(("http://", "https://")):
        return quote(printable(url), safe="%/:?#@!$&'*+,;=~")
    return None
