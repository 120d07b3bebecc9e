import os
import shutil

import crowded_week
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


def built_once(tmp_path_factory, name, source, files=None):
    """For all workers. Do not change it."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    with FileLock(folder / f"{name}.lock"):
        if not (folder / name).exists():
            shutil.copytree(source, folder / name, ignore=shutil.ignore_patterns(".netnew"))
            KB(folder / name, files)
        kb = KB(folder / name)
        kb.run("build")
    return kb


@pytest.fixture(scope="session")
def example(tmp_path_factory, started_dbt):
    """A few days on one topic."""
    return built_once(tmp_path_factory, "example", ROOT / "tests" / "kb")


@pytest.fixture(scope="session")
def month(tmp_path_factory, started_dbt):
    """The manual's five weeks on two topics, and a crowded week before them."""
    return built_once(tmp_path_factory, "month", ROOT / "examples" / "kb", crowded_week.FILES)


@pytest.fixture
def kb(example, tmp_path):
    """A built copy of the example that a test may change."""
    return example.copy(tmp_path / "知识 库")
