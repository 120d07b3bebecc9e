"""Files disputed and unverified items in the document's numbered registers."""

import re
from collections.abc import Sequence

from netnew.draft.blocks import Block, Lines
from netnew.draft.document import LivingDocument, Section
from netnew.draft.filing import Filed, Filing, file_in_listing
from netnew.draft.items import Item
from netnew.draft.lists import without_marker

# Best first: D is for disputes, P0 for what must be checked, and O for open problems.
_REGISTERS = {"disputed": ("D", "O", "P0"), "unverified": ("P0", "O", "D")}
_IN_ENGLISH = {"disputed": "Disputed.", "unverified": "Unverified.", "objection": " “{}”", "claim": " The claim: {}"}
_IN_CHINESE = {"disputed": "存在争议。", "unverified": "尚未核实。", "objection": "“{}”", "claim": " 原说法：{}"}
_NUMBER = re.compile(
    r"[|\s]*(?P<opening>\**[\[(（【]?)(?P<prefix>[CDOT]-?|P0 ?#)(?P<digits>\d{1,5})(?![A-Za-z\d]|\.\d)"
    r"(?P<closing>[\])）】]?[:：.、]?\**[:：.、]?)"
)


def has_register_for(document: LivingDocument, item: Item) -> bool:
    return _find(document, item.doubt or "") is not None


def is_in_register(document: LivingDocument, line: int) -> bool:
    return any(
        member.first <= line <= member.last and _number_of(document, block, member)
        for section in document.sections
        for block in section.listings
        if _is_register(document, section, block)
        for member in block.members
    )


def file_in_registers(document: LivingDocument, items: Sequence[Item]) -> tuple[LivingDocument, list[Filed]]:
    filed: list[Filed] = []
    for item in items:
        if found := _find(document, item.doubt or ""):
            block, last = found
            label = _next_label(document, last)
            for written in (label, bare_number(label)):  # a number in bold may be read as the title
                document, added = file_in_listing(document, block, [Filing(item, _remark(document, item), written)])
                filed += added
                if added:
                    break
    return document, filed


def _find(document: LivingDocument, doubt: str) -> tuple[Block, re.Match[str]] | None:
    """The list or table that holds the best register, and the highest number in it."""
    numbered = [
        (block, number)
        for section in document.sections
        for block in section.listings
        for number in _numbers(document, block)
        if _is_register(document, section, block)
    ]
    for register in _REGISTERS.get(doubt, ()):
        if own := [(block, number) for block, number in numbered if _register_of(number) == register]:
            return max(own, key=lambda pair: int(pair[1]["digits"]))
    return None


def _numbers(document: LivingDocument, block: Block) -> list[re.Match[str]]:
    return [number for member in block.members if (number := _number_of(document, block, member))]


def _number_of(document: LivingDocument, block: Block, member: Lines) -> re.Match[str] | None:
    return _NUMBER.match(document.source(member) if block.kind == "Table" else without_marker(document, member))


def _is_register(document: LivingDocument, section: Section, block: Block) -> bool:
    """A paper called `O1 Replication` makes no register of the list that it stands in."""
    if section.heading.meaning is not None:
        return True
    return 2 * len(_numbers(document, block)) > max(len(block.members), 2)


def _register_of(number: re.Match[str]) -> str:
    return number["prefix"].rstrip(" #-")


def _next_label(document: LivingDocument, last: re.Match[str]) -> str:
    highest = dict(document.reading.registers).get(_register_of(last), 0)
    width = len(last["digits"]) if last["digits"].startswith("0") else 1
    number = f"{last['prefix']}{max(highest, int(last['digits'])) + 1:0{width}}"
    is_set_apart = last["opening"].count("*") == last["closing"].count("*") and bool(last["closing"])
    return last["opening"] + number + last["closing"] if is_set_apart else number


def bare_number(label: str) -> str:
    """`D13` of `**D13**:`."""
    return label.strip("*[]()（）【】:：.、")


def _remark(document: LivingDocument, item: Item) -> str:
    """The caveat comes first, so that no reader takes the claim for a fact."""
    words = _IN_CHINESE if document.is_chinese else _IN_ENGLISH
    remark = words[item.doubt or ""]
    if item.objection and item.may_quote(item.objection):
        remark += words["objection"].format(item.objection)
    if claim := item.key_point(in_chinese=document.is_chinese):
        remark += words["claim"].format(claim)
    return remark
