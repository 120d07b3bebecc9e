"""Keeps a vector for each title in `raw.title_vectors`, if `netnew.toml` names an encoder."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

from duckdb import DuckDBPyConnection

from netnew.core.config import Config
from netnew.core.errors import NetnewError
from netnew.core.progress import report_progress

_TITLES = """
    select title from raw.entries where shape != 'prose' and title is not null
    union select title from raw.headings
    union select topic from raw.files where topic is not null
"""
_INSERT = """
    insert into raw.title_vectors
    select ?, unnest(from_json(?, '[{"title": "text", "vector": "smallint[]"}]'), max_depth := 2)
"""
_TITLES_PER_INSERT = 200


def store_vectors(connection: DuckDBPyConnection, config: Config) -> None:
    """Encodes the titles that are new. One that the model cannot read gets a null, so that it is not tried again."""
    model = config.encoder_model
    connection.execute("create table if not exists raw.title_vectors (model text, title text, vector smallint[])")
    connection.execute("delete from raw.title_vectors where model is distinct from ?", [model])
    if model is None:
        return
    connection.execute(f"delete from raw.title_vectors where title not in ({_TITLES})")
    new = connection.execute(f"({_TITLES}) except select title from raw.title_vectors").fetchall()
    if new:
        _encode(connection, [title for (title,) in new], model, config)


def _encode(connection: DuckDBPyConnection, titles: list[str], model: str, config: Config) -> None:
    try:
        from netnew.warehouse.loading.encoder import Encoder  # its libraries are an extra
    except ImportError as error:
        raise NetnewError(
            f"netnew.toml names an encoder, but its libraries are missing ({error}).\n"
            "Run `pip install 'netnew[encoder]'`, or remove [encoder]."
        ) from error

    encoder = Encoder(model, config.root)
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        for start in range(0, len(titles), _TITLES_PER_INSERT):
            batch = titles[start : start + _TITLES_PER_INSERT]
            vectors = threads.map(encoder.encode, batch)
            rows = [{"title": title, "vector": vector} for title, vector in zip(batch, vectors, strict=True)]
            connection.execute(_INSERT, [model, json.dumps(rows)])
            report_progress("Encoding titles", start + len(batch), len(titles))
