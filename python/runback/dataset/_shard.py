"""The work on a few replays. It runs on a thread, or on a machine of a cluster."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from runback import Error, Recording, Replay, _core
from runback._read import damage_of, open_content
from runback.dataset._draft import Draft

FILES = pa.schema(
    [
        *((name, pa.string()) for name in ("file_id", "match_guid", "path", "game")),
        *((name, pa.string()) for name in ("name", "date", "map", "mode", "generation")),
        ("warnings", pa.list_(pa.string())),
        ("playlist", pa.int64()),
        ("playlist_name", pa.string()),
        ("incomplete", pa.list_(pa.string())),
        *((name, pa.int64()) for name in ("blue_score", "orange_score", "winner")),
        ("forfeit", pa.bool_()),
    ]
)


@dataclass(frozen=True)
class Options:
    fps: float | None
    live: bool
    strict: bool
    tables: list[str] | None

    def tables_for(self, game: str) -> dict[str, str]:
        """By its folder in the dataset, the library's name of each table that is wanted."""
        names = {"rocket-league": Replay.table_names, "uoservice": Recording.table_names}
        return {
            f"{game.replace('-', '_')}/{name}": name
            for name in names.get(game, ())
            if not self.tables or name in self.tables
        }


@dataclass(frozen=True)
class Source:
    path: Path
    file_id: str = ""
    size: int = 0
    error: str = ""

    @property
    def name(self) -> str:
        """The path as valid Unicode, which a file's name need not be."""
        return str(self.path).encode(errors="backslashreplace").decode()


@dataclass(frozen=True)
class Shard:
    folder: Path
    """Holds GAME/TABLE.parquet and files.parquet."""
    failed: list[Source]
    size: int


def identify(path: Path) -> Source:
    try:
        content = bytes(_core.Content.read(path))
    except Error as error:
        return Source(path, error=str(error))
    return Source(path, hashlib.sha256(content).hexdigest()[:32], len(content))


def first_with(file_id: str, paths: Iterable[Path]) -> Source | None:
    """The first of the paths that has this content now."""
    sources = (identify(path) for path in paths if _core.is_stored_file(path))
    return next((source for source in sources if source.file_id == file_id), None)


def tables_of(source: Source, options: Options) -> dict[str, pa.Table]:
    """All are made before any is written, so that a failure leaves no rows behind."""
    opened = open_content(_core.Content.read(source.path), source.path)
    info = opened.info
    if options.strict and damage_of(opened):
        raise Error("; ".join(damage_of(opened)))
    keys = {"file_id": source.file_id, "match_guid": info.get("guid") or source.file_id}
    playlist = info.get("playlist") or {}
    row = info | keys | {"path": source.name, "incomplete": []}
    row |= {"playlist": playlist.get("id"), "playlist_name": playlist.get("name")}
    row |= dict(zip(("blue_score", "orange_score"), info.get("score") or (), strict=False))
    tables = {"files": pa.Table.from_pylist([row], FILES)}
    for folder, name in options.tables_for(info["game"]).items():
        if isinstance(opened, Replay):
            table = pa.table(opened.table(name, fps=options.fps, live=options.live))
        else:
            table = pa.table(opened.table(name))
        for place, (key, value) in enumerate(keys.items()):
            table = table.add_column(place, key, pa.repeat(value, table.num_rows))
        tables[folder] = table
    if identify(source.path).file_id != source.file_id:
        raise Error("it changed while it was read")
    return tables


def convert(sources: list[Source], options: Options, staging: Path) -> Shard:
    failed = []
    with Draft(staging) as draft:
        for source in sources:
            try:
                tables = tables_of(source, options)
            except (Error, MemoryError) as error:
                failed.append(Source(source.path, source.file_id, error=str(error) or "no memory"))
                continue
            for name, table in tables.items():
                draft.write(name, table)
    return Shard(draft.folder, failed, len(sources))
