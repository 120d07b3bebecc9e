"""Cuts a result down until it fits in a model's context, and says what was cut."""

import json
from dataclasses import fields, is_dataclass, replace
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from netnew.core.cells import as_plain
from netnew.core.errors import NetnewError

Result = TypeVar("Result")

MOST_CHARACTERS = 40_000
_MEMBERS_KEPT = (500, 300, 200, 150, 100, 70, 50, 40, 30, 25, 20, 15, 10, 7, 5, 3, 1)  # of each list, tried in turn
_CHARACTERS_PER_MEMBER = 200  # texts are cut in step with lists


class Answer(BaseModel, Generic[Result]):
    """`cut` is null if `result` is whole. Otherwise it says what was shortened, and how to get the rest."""

    result: Result
    cut: str | None = None


def bounded(result: Result, remedy: str) -> Answer[Result]:
    for most in _MEMBERS_KEPT:
        cuts: dict[str, str] = {}
        shortened = _shortened(result, "result", most, cuts)
        if len(json.dumps(as_plain(shortened), ensure_ascii=False)) <= MOST_CHARACTERS:
            return Answer(result=shortened, cut=f"Cut to fit: {'; '.join(cuts.values())}. {remedy}" if cuts else None)
    raise NetnewError(f"the result does not fit in {MOST_CHARACTERS} characters. {remedy}")


def _shortened(value: Any, name: str, most: int, cuts: dict[str, str]) -> Any:
    """`cuts` gains a remark for each name whose list or text was too long."""
    if is_dataclass(value) and not isinstance(value, type):
        return replace(
            value, **_shortened({each.name: getattr(value, each.name) for each in fields(value)}, name, most, cuts)
        )
    if isinstance(value, dict):
        return {key: _shortened(part, key, most, cuts) for key, part in value.items()}
    if isinstance(value, list | tuple):
        if len(value) > most:
            cuts[name] = f"`{name}` has only its first {most}"
        return type(value)(_shortened(member, name, most, cuts) for member in value[:most])
    if isinstance(value, str) and len(value) > (length := most * _CHARACTERS_PER_MEMBER):
        cuts.setdefault(name, f"`{name}` has only its first {length} characters")
        return value[:length] + "…"
    return value
