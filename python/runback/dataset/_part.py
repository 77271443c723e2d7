"""What a stored part holds. A part is the Parquet files of one name, one in each table."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from runback import Error


@dataclass(frozen=True)
class StoredFile:
    """The columns of `files` that a run decides by."""

    file_id: str
    match_guid: str
    game: str
    path: str | None = None
    warnings: list[str] | None = None
    incomplete: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Part:
    name: str
    paths: dict[str, Path]
    """By table: `files`, or GAME/TABLE."""
    schemas: dict[str, pa.Schema]
    files: list[StoredFile]


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """pyarrow's errors do not say which file is damaged."""
    try:
        yield
    except MemoryError:
        raise
    except (pa.ArrowException, OSError, KeyError, ValueError) as error:
        raise Error(
            f"cannot read {path}: {str(error).strip()} "
            "(move it out of the dataset, and the next run rebuilds what it can)"
        ) from None


def open_parquet(path: Path) -> pq.ParquetFile:
    return pq.ParquetFile(path, page_checksum_verification=True)


def verify(part: Part) -> None:
    for path in part.paths.values():
        with naming(path), open_parquet(path) as file:
            for group in range(file.num_row_groups):
                file.read_row_group(group)


def read_table(path: Path, columns: list[str] | None = None) -> pa.Table:
    with naming(path), open_parquet(path) as file:
        return file.read(columns)


def listed_files(path: Path) -> list[StoredFile]:
    with naming(path):
        return [
            StoredFile(
                row["file_id"],
                row["match_guid"],
                row["game"],
                row["path"],
                row["warnings"],
                row.get("incomplete") or [],
            )
            for row in read_table(path).to_pylist()
        ]


def files_with_rows(paths: dict[str, Path]) -> list[StoredFile]:
    """As much of `files` as the other tables tell."""
    found = {}
    for table, path in paths.items():
        if table == "files":
            continue
        game = table.partition("/")[0].replace("_", "-")
        keys = ["file_id", "match_guid"]
        with naming(path):
            rows = read_table(path, keys).group_by(keys, use_threads=False).aggregate([])
        for row in rows.to_pylist():
            found[row["file_id"]] = StoredFile(**row, game=game, incomplete=["files"])
    return list(found.values())


def read_part(name: str, paths: dict[str, Path]) -> Part:
    schemas = {}
    for table, path in paths.items():
        with naming(path), open_parquet(path) as file:
            schemas[table] = file.schema_arrow
            if "file_id" not in schemas[table].names:
                raise ValueError("it has no column file_id")
    files = listed_files(paths["files"]) if "files" in paths else files_with_rows(paths)
    return Part(name, paths, schemas, files)
