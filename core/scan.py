"""Which files a knowledge base holds, and a digest of each, without reading the unchanged ones."""

import hashlib
import json
import os
import stat
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from netnew.core.config import Config
from netnew.core.errors import UnreadableError

PACKAGE = Path(__file__).resolve().parent.parent
MARKDOWN = (".md", ".markdown")
# A file changed this recently could change again within one tick of the file system's clock.
_SETTLED_AFTER_NS = 2_000_000_000


class Source(NamedTuple):
    path: str
    kind: str
    location: str
    digest: str


def scan(config: Config, cache_file: Path | None = None) -> list[Source]:
    """Lists the files by path. `cache_file` remembers digests by size, times and inode."""
    known = _read_cache(cache_file)
    settled: dict[str, list[str]] = {}
    started = time.time_ns()
    sources = []
    for path, (kind, location) in sorted(_locate(config).items()):
        try:
            status = os.stat(location)  # noqa: PTH116 - pathlib doubles the time of a scan
            stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino} {config.limits[0]}"
            cached = known.get(path)
            digest = cached[1] if cached and cached[0] == stamp else digest_of(read_bytes(location, config))
            # Windows has no change time, so there a stamp cannot vouch for the content.
            if os.name != "nt" and started - status.st_ctime_ns > _SETTLED_AFTER_NS:
                settled[path] = [stamp, digest]
        except (OSError, UnreadableError) as error:
            digest = digest_of_failure(error)
        sources.append(Source(path, kind, location, digest))
    if cache_file and settled != known:
        _write_cache(cache_file, settled)
    return sources


def read_bytes(location: str, config: Config) -> bytes:
    status = os.stat(location)  # noqa: PTH116 - pathlib doubles the time that a small file takes
    size_mb = status.st_size / 2**20
    if stat.S_ISDIR(status.st_mode):
        raise UnreadableError("the folder cannot be listed")
    if not stat.S_ISREG(status.st_mode):
        raise UnreadableError("it is not a regular file")
    if size_mb > config.limits.max_file_mb:
        raise UnreadableError(f"its size, {size_mb:.1f} MB, is over limits.max_file_mb ({config.limits.max_file_mb:g})")
    with open(location, "rb", buffering=0) as file:  # noqa: PTH123
        return file.read()


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def cause_of(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def digest_of_failure(error: Exception) -> str:
    return digest_of(cause_of(error).encode())


def fingerprint(digests: Mapping[str, str]) -> str:
    """One digest for a set of files, given by path."""
    return digest_of("\n".join(f"{path}\0{digest}" for path, digest in sorted(digests.items())).encode())


def modified_at(file: Path) -> float:
    """In whole seconds; zero for a file that has just gone."""
    try:
        return file.lstat().st_mtime // 1
    except OSError:
        return 0


def reading_digest(config: Config) -> str:
    """Changes with any setting that changes how a file is read."""
    return digest_of(repr((config.timezone, config.folders, config.limits)).encode())


def _locate(config: Config) -> dict[str, tuple[str, str]]:
    folders = config.folders
    found = {}
    # Later kinds win where a team nests one folder in another.
    for folder, kind, extensions in (
        (folders.inbox, "note", (*MARKDOWN, ".json")),
        (folders.knowledge, "living_doc", MARKDOWN),
        (folders.cards, "card", MARKDOWN),
        (folders.rules, "rules", (".csv",)),
    ):
        if (config.root / folder).is_dir():
            for path, location in _walk(str(config.root / folder), folder, extensions):
                found[path] = ("candidates" if path.lower().endswith(".json") else kind, location)
    queue = config.root / folders.queue
    for file in queue.parent.glob("*"):
        if file.name.lower() == queue.name.lower():
            found[file.relative_to(config.root).as_posix()] = ("queue", str(file))
    return found


def _walk(location: str, path: str, extensions: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    try:
        children = list(os.scandir(location))
    except OSError:
        yield path, location  # a file, or a folder that will be reported as unreadable
        return
    for child in children:
        name = child.name if child.name.isascii() else os.fsencode(child.name).decode(errors="backslashreplace")
        if name.startswith((".", "~$")):
            continue
        if child.is_dir(follow_symlinks=False):
            yield from _walk(child.path, f"{path}/{name}", extensions)
        elif name.lower().endswith(extensions) and not (child.is_symlink() and Path(child.path).is_dir()):
            yield f"{path}/{name}", child.path


def _read_cache(file: Path | None) -> dict[str, list[str]]:
    with suppress(OSError, ValueError):
        if file and isinstance(stamps := json.loads(file.read_bytes()), dict):
            return stamps
    return {}


def _write_cache(file: Path, stamps: dict[str, list[str]]) -> None:
    with suppress(OSError):  # a reader may have no right to write here, and only loses time
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps(stamps), encoding="utf-8")
        draft.replace(file)
