"""What an entry says of its own standing: verdicts, doubts, peer review, and the sources that it names."""

import re
from collections.abc import Iterator

from netnew.extract.dates import has_date
from netnew.extract.markers import VERDICTS, Markers, Meanings
from netnew.extract.outline import Node
from netnew.extract.records import Mark, NamedSource
from netnew.extract.titles import bracketed_verdict
from netnew.extract.words import skip_decoration, word_count

_WORDING_CHARACTERS = 300
_FILE = re.compile(r"[^\s,，、;；:：()（）\[\]]{1,300}\.(?:md|markdown|json)\b", re.IGNORECASE)
_COLON = re.compile("[:：]")
_LABEL_AFTER_STOP = re.compile(r"[.。(（|·;；] ?([^\W\d]{2,8})$")
_ASIDE = re.compile(r"[(（][^()（）]{0,120}[)）]?")
_BETWEEN_NAMES = re.compile(r"[、，,;；/+|·)）]|引用|转引|援引| via | and | citing | [—–-] ")
_ACCEPTED = re.compile(r"(?:accepted|published|presented|appears?) (?:at|to|in|by) .{0,30}|(?:发表于|录用于|入选|收录于).{0,20}|被.{0,20}(?:接收|录用)|[(（][A-Za-z]{2,8} ?['’]?(?:20)?\d\d[^()（）]{0,12}[)）]", re.IGNORECASE)


def marks_of(parts: list[tuple[Node, Meanings]], under: list[Node], markers: Markers) -> Iterator[Mark]:
    entry = parts[0][0]
    if any(span.kind == "struck" and span.start <= skip_decoration(entry.head.text) for span in entry.head.spans):
        yield _mark(entry, "discard", 0)
    if any(span.kind == "ticked" for span in entry.head.spans):
        yield _mark(entry, "done", 0)
    for node, meanings in parts[:200]:
        if not node.head.text:
            continue
        stated = node.meanings & VERDICTS | bracketed_verdict(node.head.text, markers)
        if "verdict" in meanings or (entry.shape == "row" and len(node.head.text) > 1):
            opening = re.split("[,，:：;；(（]", node.head.value[:40])[0]
            stated |= (markers.of_label(opening) or markers.of_label(opening[:1])) & VERDICTS
        elif node.shape != "heading" and node is not entry:  # `❌ no code released` is a remark, not a verdict
            stated -= {"discard", "keep"} if not node.head.text[: node.head.value_start].strip("❌✅🚫🗑\ufe0f ") else set()
        if markers.occurs("doubt_phrase", node.head.text[:600]) and "dispute" not in stated:
            stated |= {"doubt"}
        if _claims_peer_review(node, meanings, markers):
            stated |= {"peer_review"}
        for meaning in sorted(stated):
            yield _mark(node.children[0] if node.children and not node.head.value else node, meaning, 0)
    for distance, above in enumerate(reversed(under), 1):
        for meaning in sorted(above.meanings & VERDICTS):
            yield Mark(entry.head.number, meaning, distance, entry.head.text[:_WORDING_CHARACTERS])


def named_sources_of(parts: list[tuple[Node, Meanings]], markers: Markers) -> Iterator[NamedSource]:
    for node, meanings in parts:
        head = node.head
        start = head.value_start if "source" in meanings else _inline_source(head.text, markers)
        if start is None:
            continue
        files = [span.target for span in head.spans if span.start >= start and span.target and "://" not in span.target]
        text = head.prose(start)[:400]
        for name in files + _FILE.findall(text):
            yield NamedSource(name.partition("#")[0], True, False)
        for span in head.spans:
            text = text.replace(head.text[span.start : span.end], ",") if span.target and span.end > span.start else text
        for part in _BETWEEN_NAMES.split(_ASIDE.sub(",", _FILE.sub(",", text))):
            name = part[skip_decoration(part) :].strip(" .。")
            if 1 <= word_count(name) <= 5 and not has_date(name) and not markers.of_label(name):
                yield NamedSource(name, False, markers.occurs("official", name))


def _inline_source(text: str, markers: Markers) -> int | None:
    """Where the value starts, in a line that ends `… Source: Reuters`."""
    for colon in _COLON.finditer(text, 0, 2000):
        label = _LABEL_AFTER_STOP.search(text, max(0, colon.start() - 12), colon.start())
        if label and "source" in markers.of_label(label[1]):
            return colon.end()
    return None


def _claims_peer_review(node: Node, meanings: Meanings, markers: Markers) -> bool:
    text = node.head.text[:200]
    if "venue" not in meanings and node.shape not in ("heading", "item", "row") and len(text) == 200:
        return False
    claims = [text] if "venue" in meanings else _ACCEPTED.findall(text) if not meanings - {"source", "link"} else []
    return any(markers.occurs("peer_review", claim) for claim in claims) and not markers.occurs("under_review", text)


def _mark(node: Node, meaning: str, distance: int) -> Mark:
    text = node.head.text
    return Mark(node.head.number, meaning, distance, text[skip_decoration(text) :][:_WORDING_CHARACTERS])
