"""The command line's streams: keys in, results out, and the library's log and a progress bar on stderr."""

import io
import logging
import os
import sys
from typing import TYPE_CHECKING

from netnew.core.decoding import decode, printable
from netnew.core.errors import NetnewError
from netnew.core.progress import PROGRESS

if TYPE_CHECKING:
    from rich.progress import Progress


def set_up_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # cron's locale is often ASCII
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    log = logging.getLogger("netnew")
    log.handlers, log.propagate = [_Messages()], False
    log.setLevel(logging.INFO)
    PROGRESS.handlers, PROGRESS.propagate = [_ProgressBar()], False
    PROGRESS.setLevel(logging.DEBUG if is_terminal else logging.INFO)


def write(result: str | bytes) -> None:
    """All of it, or an error. Unbuffered, as under PYTHONUNBUFFERED, a text stream ignores a short write."""
    if sys.stdout is None:
        raise NetnewError("standard output is closed")
    unwritten = memoryview(result.encode(errors="replace") if isinstance(result, str) else result)
    try:
        while unwritten:
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
        sys.stdout.buffer.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        raise


def write_lines(lines: list[str]) -> None:
    write("".join(f"{printable(line)}\n" for line in lines))


def read_lines() -> list[str]:
    """The filled lines of stdin."""
    text = decode(sys.stdin.buffer.read())[0] if sys.stdin else ""
    return [line.strip() for line in text.splitlines() if line.strip()]


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if sys.stderr is None:  # closed: `print` would fall back on stdout, and spoil the result
            return
        level = f"{record.levelname.lower()}: " if record.levelno >= logging.WARNING else ""
        try:
            print(f"netnew: {level}{printable(record.getMessage())}", file=sys.stderr)
        except OSError:
            self.handleError(record)


class _ProgressBar(logging.Handler):
    bar: "Progress | None" = None

    def emit(self, record: logging.LogRecord) -> None:
        match record.args:
            case (str(step), int(done), int(total)):
                self.bar = self.bar or _start_bar()
                self.bar.update(self.bar.task_ids[0], description=step, completed=done, total=total or None)
            case _ if self.bar:
                self.bar.stop()
                self.bar = None


def _start_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    bar.add_task("")
    bar.start()
    return bar
