"""Progress goes out as log records, so that the library draws nothing and the command line can draw a bar."""

import logging

PROGRESS = logging.getLogger("netnew.progress")


def report_progress(step: str, done: int, total: int) -> None:
    PROGRESS.debug("%s: %d of %d", step, done, total)


def report_finished() -> None:
    PROGRESS.debug("finished")
