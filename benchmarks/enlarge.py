"""A knowledge base several times the size of a real one, whose copies share no id, link, title or date."""

import re
import shutil
from pathlib import Path

from netnew.core.scan import PACKAGE

_PIECE = re.compile(r"(?<!\d)(\d{4})\.(\d{5})(?!\d)|(?<![\d.])(202[56])(?=[-/年, ]|\d\d/)|[A-Za-z]{4,}")
_SYNTAX = "http https html href details summary arxiv github huggingface"
_FIRST_HAN, _LAST_HAN = 0x4E00, 0x9FA5


def enlarge(source: Path, target: Path, times: int) -> None:
    """Words that netnew's rules know stay as they are, so that each copy has the same shapes and topics."""
    rules = " ".join(file.read_text("utf-8") for file in (PACKAGE / "seeds").glob("*.csv")).lower()
    known = set(re.findall(r"[a-z]+", f"{rules} {_SYNTAX}"))
    free = [code for code in range(_FIRST_HAN, _LAST_HAN) if chr(code) not in rules]
    shutil.copytree(source, target, copy_function=shutil.copyfile)
    for folder in (target, *(path for path in target.rglob("*") if path.is_dir())):
        folder.chmod(0o755)
    notes = [file for file in source.rglob("*.md") if "knowledge" not in file.relative_to(source).parts]
    for copy in range(1, times):
        han = dict(zip(free, free[copy * 997 :] + free[: copy * 997], strict=True))

        def vary(match: re.Match[str], copy: int = copy) -> str:
            if match[1]:
                return f"{match[1]}.{(int(match[2]) + copy * 10_007) % 100_000:05}"
            if match[3]:
                return str(int(match[3]) - 2 * copy)
            return match[0] if match[0].lower() in known else f"{match[0]}{'bcfjkmpqvwxz'[copy % 12]}"

        for file in notes:
            author, _, rest = file.relative_to(source).as_posix().partition("/20")
            path = target / f"{author}/{_PIECE.sub(vary, '20' + rest)}"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(_PIECE.sub(vary, file.read_text("utf-8")).translate(han), encoding="utf-8")
