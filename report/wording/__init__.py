"""Every phrase of the brief and of `explain`, in English and Chinese."""

from collections.abc import Iterable
from datetime import date

from netnew.report.wording import brief, evidence, page

LANGUAGES = ("en", "zh")
PHRASES = brief.PHRASES | evidence.PHRASES | page.PHRASES


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, **values: object) -> str:
        return PHRASES[key][LANGUAGES.index(self.language)].format(**values)

    def column(self, row: object, name: str) -> str:
        """Of a row that the models word in both languages, as `why` and `why_zh`, or `name_en` and `name_zh`."""
        return str(getattr(row, f"{name}_{self.language}", None) or getattr(row, name))

    def sources(self, n: int) -> str:
        return self("source") if n == 1 else self("sources", n=n)

    def aside(self, text: object) -> str:
        """In brackets, to follow other words."""
        return self("aside", text=text)

    def listed(self, words: Iterable[str]) -> str:
        return self("comma").join(words)

    def day(self, day: date) -> str:
        return f"{self('weekdays').split()[day.weekday()]} {day:%m-%d}"
