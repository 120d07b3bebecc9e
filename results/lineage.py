"""Where a model or a column comes from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    name: str
    parents: list["Origin"]
