"""A knowledge base, its warehouse, and where the working files go."""

import os
from dataclasses import dataclass
from pathlib import Path

from netnew.core.config import Config, load_config
from netnew.core.errors import NetnewError
from netnew.core.scan import Source, scan

STATE_FOLDER = ".netnew"


@dataclass(frozen=True)
class Workspace:
    config: Config
    db: Path

    @classmethod
    def locate(cls, kb: Path, db: Path | None) -> "Workspace":
        config = load_config(kb.expanduser())
        db = (db or config.root / STATE_FOLDER / "warehouse.duckdb").expanduser().resolve()
        if db.is_dir():
            raise NetnewError(f"{db} is a folder; --db names the warehouse's file, such as {db / 'warehouse.duckdb'}")
        return cls(config, db)

    @property
    def work(self) -> Path:
        return self.beside(".work")

    @property
    def build_lock(self) -> Path:
        return self.work / "build.lock"

    @property
    def watch_lock(self) -> Path:
        return self.work / "watch.lock"

    @property
    def owner(self) -> str:
        """The knowledge base as the warehouse records it. One that holds its own warehouse can move with it."""
        root = self.config.root
        return os.path.relpath(root, self.db.parent) if self.db.is_relative_to(root) else str(root)

    def beside(self, suffix: str) -> Path:
        return self.db.with_name(self.db.name + suffix)

    def scan(self) -> list[Source]:
        return scan(self.config, self.work / "digests.json")

    def make_folders(self) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        _keep_out_of_git(self.db.parent if self.db.parent.name == STATE_FOLDER else self.work)

    def make_review_lock(self) -> Path:
        """It lies in the knowledge base, as all of its warehouses share one file of corrections."""
        state = self.config.root / STATE_FOLDER
        state.mkdir(exist_ok=True)
        _keep_out_of_git(state)
        return state / "review.lock"


def _keep_out_of_git(folder: Path) -> None:
    ignore = folder / ".gitignore"
    if not ignore.exists():
        ignore.write_text("*\n", encoding="utf-8")
