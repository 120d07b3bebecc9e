"""An audit's faults, as a compiler lists them or as JSON."""

from pathlib import Path

from netnew.report.tables import to_json
from netnew.results.audit import Fault


def render_audit(faults: list[Fault], file: Path, form: str) -> str:
    if form == "json":
        return to_json(faults)
    return (
        "".join(f"{file}:{fault.line}: {fault.rule}: {fault.message}\n" for fault in faults) or "Nothing to report.\n"
    )
