"""`netnew.toml`."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from netnew.core.decoding import decode, narrow
from netnew.core.errors import NetnewError, UnreadableError

CONFIG_FILE = "netnew.toml"
SHIPPED_TOPIC = "llm-infra"  # always on
STARTER_TOPICS = ("agent", "rag", "multimodal", "evaluation", "risk")


class Folders(NamedTuple):
    inbox: str = "inbox"
    cards: str = "organized/paper_cards"
    knowledge: str = "organized/knowledge"
    queue: str = "work-queue.md"
    rules: str = "netnew-rules"


class Limits(NamedTuple):
    max_file_mb: float = 20
    max_nesting: float = 64


@dataclass(frozen=True)
class Config:
    root: Path
    timezone: str = "Asia/Shanghai"
    default_topic: str | None = None
    topics: tuple[str, ...] = ()
    encoder_model: str | None = None
    folders: Folders = field(default_factory=Folders)
    limits: Limits = field(default_factory=Limits)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


def load_config(root: Path) -> Config:
    if not root.is_dir():
        raise NetnewError(f"no knowledge base at {root}: it is not a folder. Check --kb, or run `netnew init`.")
    root = root.resolve()
    path = root / CONFIG_FILE
    if not path.exists():
        return Config(root)
    try:
        return _config(root, _parse(decode(path.read_bytes())[0]))
    except (OSError, UnreadableError, ValueError) as error:
        raise NetnewError(f"{path}: {error}") from error


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # A Chinese keyboard or a word processor changes the punctuation, not the meaning.
        plain = narrow(text).translate(str.maketrans("“”‘’＝", "\"\"''="))
        try:
            return tomllib.loads(re.sub(r"(?m)^(\w+) ?[:：]", r"\1 =", plain))
        except tomllib.TOMLDecodeError:
            raise error from None


def _config(root: Path, document: dict[str, Any]) -> Config:
    settings = _section(document, "the file", ("timezone", "default_topic", "topics", "encoder", "folders", "limits"))
    encoder = _section(settings.get("encoder", {}), "[encoder]", ("model",))
    folders = _section(settings.get("folders", {}), "[folders]", Folders._fields)
    limits = _section(settings.get("limits", {}), "[limits]", Limits._fields)
    return Config(
        root,
        timezone=_timezone(_text("timezone", settings.get("timezone", Config.timezone))),
        default_topic=_text("default_topic", settings["default_topic"]) if "default_topic" in settings else None,
        topics=_topics(settings.get("topics", [])),
        encoder_model=_text("encoder.model", encoder.get("model", "")) if "encoder" in settings else None,
        folders=Folders(**{key: _folder(key, value) for key, value in folders.items()}),
        limits=Limits(**{key: _limit(key, value) for key, value in limits.items()}),
    )


def _section(table: object, name: str, known: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise ValueError(f"{name} must be a table with any of: {', '.join(known)}")
    spellings = {key.replace("_", ""): key for key in known} | {"topic": "default_topic"}
    settings = {}
    for written, value in table.items():
        key = spellings.get(re.sub(r"[-_ ]", "", written.lower()))
        if key not in known:
            raise ValueError(f"unknown setting {written!r} in {name}; the settings are: {', '.join(known)}")
        settings[key] = value
    return settings


def _text(key: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"{key} must be text in quotes, not {value!r}")
    return narrow(value).strip()


def _topics(value: object) -> tuple[str, ...]:
    """A list of names, or one text with commas between them."""
    written = ",".join(_text("topics", part) for part in (value if isinstance(value, list) else [value]))
    names = sorted(set(re.findall(r"[^,，、\s]+", written.lower())) - {SHIPPED_TOPIC})
    if unknown := [name for name in names if name not in STARTER_TOPICS]:
        raise ValueError(
            f"topics names {unknown[0]!r}, which is none of the starter topics: {', '.join(STARTER_TOPICS)}."
            " Any other topic is on as soon as it has a living document"
        )
    return tuple(names)


def _timezone(name: str) -> str:
    if name.upper() == "CST":
        return "Asia/Shanghai"
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        for known in available_timezones():
            if known.lower() == name.lower():
                return known
    raise ValueError(f"timezone {name!r} is unknown; use a name such as Asia/Shanghai or UTC")


def _folder(key: str, value: object) -> str:
    path = PurePosixPath(_text(f"folders.{key}", value).replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or not path.parts:
        raise ValueError(f"folders.{key} must be a path inside the knowledge base, not {value!r}")
    return str(path)


def _limit(key: str, value: object) -> float:
    try:
        number = float(str(value))
    except ValueError:
        number = 0
    if not 0 < number < float("inf"):
        raise ValueError(f"limits.{key} must be a number above zero, not {value!r}")
    return number
