"""Where each topic's last `--since last` brief stopped. The file is users' data, so its fields are only added to."""

import json
import logging
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from netnew.core.errors import NetnewError
from netnew.core.files import write_whole
from netnew.core.locks import locked
from netnew.core.workspace import Workspace
from netnew.warehouse.reading import Warehouse

_log = logging.getLogger(__name__)


class Mark(NamedTuple):
    warehouse_id: str
    arrival: int
    day: date
    identifiers: list[str] | None  # of every item that was on the topic at any such brief; the oldest marks lack them


class Arrivals(NamedTuple):
    """What has come since a mark."""

    after: int
    new_items: list[str]


def one_job_at_a_time(workspace: Workspace) -> AbstractContextManager[None]:
    """Or two jobs would start from one mark, and report the same items."""
    workspace.make_folders()
    return locked(workspace.work / "last.lock", "`--since last` brief")


def read_mark(workspace: Workspace, topic: str) -> Mark | None:
    file = _file(workspace, topic)
    if not file.exists():
        return None
    try:
        stored = json.loads(file.read_bytes())
        identifiers = list(map(str, stored["identifiers"])) if "identifiers" in stored else None
        return Mark(stored["warehouse_id"], int(stored["arrival"]), date.fromisoformat(stored["day"]), identifiers)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise NetnewError(f"{file} is damaged; delete it to start again from the newest day") from error


def write_mark(workspace: Workspace, topic: str, mark: Mark) -> None:
    write_whole(_file(workspace, topic), json.dumps(mark._asdict(), default=str).encode())


def next_mark(warehouse: Warehouse, topic: str, day: date, mark: Mark | None) -> Mark:
    present = warehouse.column("from topic_identifiers(nullif($topic, '*'))", topic=topic)
    identifiers = sorted({*present, *((mark and mark.identifiers) or ())})
    return Mark(warehouse.meta["warehouse_id"], int(warehouse.meta["last_arrival"]), day, identifiers)


def arrivals_since(warehouse: Warehouse, topic: str, mark: Mark) -> Arrivals:
    latest = int(warehouse.meta["last_arrival"])
    is_same_history = mark.warehouse_id == warehouse.meta["warehouse_id"] and mark.arrival <= latest
    if not is_same_history:
        _log.warning("the warehouse was replaced after the last brief, so this one has only the items that are new")
    new_items = warehouse.column(
        "from unbriefed_items(nullif($topic, '*'), $after, $known::json::text[]) order by item_key",
        topic=topic,
        known=None if mark.identifiers is None else json.dumps(mark.identifiers),  # DuckDB binds a long list slowly
        after=mark.arrival if is_same_history else 0,
    )
    return Arrivals(mark.arrival if is_same_history else latest, new_items)


def _file(workspace: Workspace, topic: str) -> Path:
    return workspace.beside(f".last-{quote(topic, safe='')}.json")
