"""What is wrong with a brief that someone wrote."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    rule: str
    line: int
    message: str
