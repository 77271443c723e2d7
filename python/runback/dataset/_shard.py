"""The work on a few replays. It runs on a thread, or on a machine of a cluster."""

import hashlib
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from runback import Error, Replay, _core
from runback._read import open_content

FILES = pa.schema(
    [
        *((name, pa.string()) for name in ("file_id", "match_guid", "path", "game")),
        *((name, pa.string()) for name in ("name", "date", "map", "mode", "generation")),
        ("warnings", pa.list_(pa.string())),
    ]
)


@dataclass(frozen=True)
class Options:
    fps: float | None
    live: bool
    strict: bool
    tables: list[str] | None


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
    digest, size = hashlib.sha256(), 0
    try:
        with path.open("rb") as file:
            while chunk := file.read(1 << 20):
                digest.update(chunk)
                size += len(chunk)
    except OSError as error:
        return Source(path, error=f"cannot read: {error.strerror}")
    return Source(path, digest.hexdigest()[:32], size)


def tables_of(source: Source, options: Options) -> dict[str, pa.Table]:
    """All are made before any is written, so that a failure leaves no rows behind."""
    opened = open_content(_core.Content.read(source.path), source.path.name)
    info = opened.info
    if options.strict and info["warnings"]:
        raise Error("; ".join(info["warnings"]))
    keys = {"file_id": source.file_id, "match_guid": info.get("guid") or source.file_id}
    tables = {"files": pa.Table.from_pylist([info | keys | {"path": source.name}], FILES)}
    for name in opened.table_names:
        if options.tables and name not in options.tables:
            continue
        if isinstance(opened, Replay):
            table = pa.table(opened.table(name, fps=options.fps, live=options.live))
        else:
            table = pa.table(opened.table(name))
        for place, (key, value) in enumerate(keys.items()):
            table = table.add_column(place, key, pa.repeat(value, table.num_rows))
        tables[f"{info['game'].replace('-', '_')}/{name}"] = table
    return tables


def convert(sources: list[Source], options: Options, staging: Path) -> Shard:
    """Writes into a new folder each time, since a cluster may run a task twice."""
    folder = Path(tempfile.mkdtemp(dir=staging))
    folder.chmod(staging.stat().st_mode)
    failed = []
    writers: dict[str, pq.ParquetWriter] = {}
    with ExitStack() as open_files:
        for source in sources:
            try:
                tables = tables_of(source, options)
            except (Error, MemoryError) as error:
                failed.append(Source(source.path, source.file_id, error=str(error) or "no memory"))
                continue
            for name, table in tables.items():
                if name not in writers:
                    path = folder / f"{name}.parquet"
                    path.parent.mkdir(exist_ok=True)
                    texts = [field.name for field in table.schema if field.type == pa.string()]
                    writer = pq.ParquetWriter(
                        path, table.schema, compression="zstd", use_dictionary=texts
                    )
                    writers[name] = open_files.enter_context(writer)
                writers[name].write_table(table)
    return Shard(folder, failed, len(sources))
