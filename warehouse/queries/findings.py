"""The findings that are open on the newest day."""

from netnew.results.evidence import Finding
from netnew.warehouse.reading import Warehouse


def fetch_findings(warehouse: Warehouse) -> list[Finding]:
    """Errors first, then warnings."""
    return warehouse.fetch(Finding, "findings order by severity = 'info', severity, rule, due_on desc, finding_key")
