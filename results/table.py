"""The rows of an ad-hoc query."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[tuple[Any, ...]]

    def as_objects(self) -> list[dict[str, Any]]:
        """A repeated column name gets a number, so that no value is lost."""
        n_before = [self.columns[:n].count(name) for n, name in enumerate(self.columns)]
        names = [f"{name}_{n}" if n else name for name, n in zip(self.columns, n_before, strict=True)]
        return [dict(zip(names, row, strict=True)) for row in self.rows]
