"""A topic over a stretch of time."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta


@dataclass(frozen=True)
class TopicSpan:
    """From `since` up to, but not including, `until`."""

    topic: str
    since: datetime
    until: datetime

    @property
    def last_day(self) -> date:
        return max(self.since, self.until - timedelta(microseconds=1)).date()

    @property
    def n_days(self) -> int:
        return (self.last_day - self.since.date()).days + 1

    @property
    def is_whole_days(self) -> bool:
        return self.since.time() == self.until.time() == time()
