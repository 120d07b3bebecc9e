"""The one way in for commands that read: refresh if stale, then answer."""

import logging
from collections.abc import Callable
from typing import TypeVar

from netnew.core.errors import DamagedError, NetnewError
from netnew.core.workspace import Workspace
from netnew.warehouse.reading import Warehouse, open_warehouse

_log = logging.getLogger(__name__)
Answer = TypeVar("Answer")


def ask(workspace: Workspace, question: Callable[[Warehouse], Answer], *, may_build: bool = True) -> Answer:
    damage = sources = None
    if workspace.db.exists():
        try:
            with open_warehouse(workspace) as warehouse:
                warehouse.check_owner()
                sources = workspace.scan()
                is_current = warehouse.is_current(sources)
                if not is_current and not may_build:
                    _log.warning("the warehouse is stale, so this answer may be out of date; run `netnew build`")
                if is_current or not may_build:
                    return question(warehouse)
        except DamagedError as error:
            damage = error
    if not may_build:
        problem = f"is damaged ({damage})" if damage else "does not exist yet"
        raise NetnewError(f"the warehouse {workspace.db} {problem}; run `netnew build`")

    from netnew.warehouse.building.build import build  # only a stale warehouse pays for the build's imports

    build(workspace, verify=damage is not None, scanned=sources)
    with open_warehouse(workspace) as warehouse:
        return question(warehouse)
