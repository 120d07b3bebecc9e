import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import settings
from support import KB, ROOT

from netnew.warehouse.building.dbt import keeping_dbt_started

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def started_dbt(tmp_path_factory):
    """One dbt for all the builds that a worker runs in its own process."""
    with keeping_dbt_started(tmp_path_factory.mktemp("dbt")):
        yield


@pytest.fixture(scope="session")
def example(tmp_path_factory, started_dbt):
    """The example knowledge base, built once for all workers. Do not change it."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    with FileLock(folder / "example.lock"):
        if not (folder / "example").exists():
            shutil.copytree(ROOT / "tests" / "kb", folder / "example", ignore=shutil.ignore_patterns(".netnew"))
        kb = KB(folder / "example")
        kb.run("build")
    return kb


@pytest.fixture
def kb(example, tmp_path):
    """A built copy of the example that a test may change."""
    return example.copy(tmp_path / "知识 库")
