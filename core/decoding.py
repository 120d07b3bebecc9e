"""Bytes as editors save them, into clean text with the same line numbers."""

import codecs
import re
import unicodedata

from netnew.core.errors import UnreadableError

# UTF-32's marks start with UTF-16's, so they come first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x06\x0e-\x19]")
_TERMINAL_ESCAPE = re.compile("\x1b(?:\\[[0-?]{0,32}[ -/]{0,4}[@-~]|\\][^\x07\x1b\n]{0,256}\x07)")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_ODD_SPACES = "\xa0\u2007\u2009\u202f\u3000\u2028\u2029"
_FULL_WIDTH = re.compile("[０-９Ａ-Ｚａ-ｚ＃](?:[０-９Ａ-Ｚａ-ｚ＃．／－＿]|：(?=[／０-９]))*")
_FULL_WIDTH_IN_NUMBER = re.compile("[．－／](?<=[0-9].)(?=[0-9])")


def decode(data: bytes) -> tuple[str, str | None]:
    """Returns the text, and a problem if some of it was lost."""
    text, problem = _decode(data)
    text = text.rstrip("\0")
    if len(_BINARY.findall(text, 0, 2048)) > 2 + len(text[:2048]) // 100:
        raise UnreadableError("it is binary data, not text")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for space in _ODD_SPACES:
        text = text.replace(space, " ")
    return printable(text), problem


def printable(text: str) -> str:
    """Drops what a terminal would obey, and what a reader cannot see."""
    return _INVISIBLE.sub("", _TERMINAL_ESCAPE.sub("", text))


def narrow(text: str) -> str:
    """Turns full-width letters and digits into ASCII, and leaves Chinese punctuation as written."""
    if text.isascii():
        return text
    text = _FULL_WIDTH.sub(_narrowed, unicodedata.normalize("NFC", text))
    return _FULL_WIDTH_IN_NUMBER.sub(_narrowed, text) if any(mark in text for mark in "．－／") else text


def _narrowed(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0])


def _decode(data: bytes) -> tuple[str, str | None]:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None) or _bare_utf16(data)
    try:
        return data.decode(encoding or "utf-8"), None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    salvaged = data.decode(encoding or "utf-8", errors="replace")
    broken = salvaged.count("\ufffd")
    intact = len(salvaged) - len(salvaged.encode("ascii", errors="ignore")) - broken
    if encoding or intact > 4 * broken:
        return salvaged, f"it has bytes that are not {(encoding or 'utf-8').upper()}, first on line {line}"
    # Windows-1252 leaves lone high bytes among ASCII; GB18030 would swallow the letter after each.
    western = len(re.findall(rb"[\x80-\xff]{2}", data)) * 4 < len(re.findall(rb"[\x80-\xff]", data))
    for legacy in ("cp1252", "gb18030") if western else ("gb18030",):
        try:
            return data.decode(legacy), None
        except UnicodeDecodeError:
            continue
    if _BINARY.search(salvaged, 0, 8192):
        raise UnreadableError("it is binary data, not text")
    return salvaged, f"its encoding is not UTF-8, UTF-16 or GB18030 (first bad byte on line {line}); save it as UTF-8"


def _bare_utf16(data: bytes) -> str | None:
    """UTF-16 with no mark shows in its ASCII characters, whose zero bytes all fall on one side."""
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if len(data) % 2 or max(even, odd) < max(2, min(len(data), 4096) // 50) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
