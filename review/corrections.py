"""`netnew-rules/corrections.csv`: the reviewers' decisions, which outlive any warehouse."""

from pathlib import Path

from netnew.core.cells import to_csv
from netnew.core.config import Config
from netnew.core.errors import NetnewError, UnreadableError
from netnew.core.files import write_whole
from netnew.core.spreadsheet import read_sheet
from netnew.extract.kinds.rules import RULE_TABLES

Correction = dict[str, str]
_TABLE = RULE_TABLES["corrections"]


def corrections_file(config: Config) -> Path:
    folder = config.root / config.folders.rules
    return next(
        (file for file in folder.glob("*") if file.name.lower() == "corrections.csv"), folder / "corrections.csv"
    )


def read_corrections(file: Path) -> list[Correction]:
    try:
        rows = read_sheet(file.read_bytes(), _TABLE.required) if file.exists() else []
        if spilled := next((row for row in rows if row.overflow), None):
            raise UnreadableError(f"row {spilled.number} has cells past the last column")
    except UnreadableError as error:
        raise NetnewError(f"{file}: {error}. Mend it first; nothing was applied.") from error
    return [dict.fromkeys(_TABLE.columns, "") | row.cells for row in rows]


def write_corrections(file: Path, corrections: list[Correction]) -> None:
    """Keeps any column that the team has added."""
    columns = list(dict.fromkeys([*_TABLE.columns, *(column for row in corrections for column in row if column)]))
    file.parent.mkdir(parents=True, exist_ok=True)
    rows = [[row.get(column) for column in columns] for row in corrections]
    write_whole(file, to_csv(columns, rows).encode("utf-8-sig"))
