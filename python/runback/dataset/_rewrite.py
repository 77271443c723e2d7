"""Writes a stored part anew, one file's rows at a time. It runs on a thread or on a cluster."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from runback import Error
from runback.dataset._draft import Draft
from runback.dataset._part import (
    Part,
    StoredFile,
    files_with_rows,
    naming,
    open_parquet,
    read_table,
)
from runback.dataset._schemas import conform
from runback.dataset._shard import Options, Source, tables_of


@dataclass(frozen=True)
class Plan:
    part: Part
    schemas: dict[str, pa.Schema]
    moves: dict[str, str | None]
    """By file_id, a new path, or None to remove the file."""
    sources: dict[str, Source]
    """By file_id, those to convert again."""


class StoredRows:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._groups: dict[str, list[int]] = {}
        with naming(path):
            self._file = open_parquet(path)
            for group in range(self._file.num_row_groups):
                ids = self._file.read_row_group(group, ["file_id"])["file_id"]
                for file_id in ids.unique().to_pylist():
                    self._groups.setdefault(file_id, []).append(group)

    def of(self, file_id: str) -> pa.Table:
        with naming(self._path):
            rows = self._file.read_row_groups(self._groups.get(file_id, []))
        return rows.filter(pc.is_in(rows["file_id"], pa.array([file_id], pa.string())))

    def close(self) -> None:
        self._file.close()


def gaps_of(
    file: StoredFile, part: Part, schemas: dict[str, pa.Schema], options: Options
) -> set[str]:
    """The tables that lack the file's rows, or some of their columns."""
    return set(file.incomplete) | {
        name
        for name in ["files", *options.tables_for(file.game)]
        if name not in part.schemas or set(schemas[name].names) - set(part.schemas[name].names)
    }


def would_lose_values(stored: pa.Table, fresh: pa.Table) -> bool:
    """A user, or a later runback, may have added columns."""
    unknown = set(stored.column_names) - set(fresh.column_names)
    return any(stored[name].null_count < len(stored) for name in unknown)


def kept_files(plan: Plan) -> Iterator[StoredFile]:
    """Also those that have rows but are not listed, since nothing may vanish."""
    files = {file.file_id: file for file in plan.part.files}
    for file in files_with_rows(plan.part.paths):
        files.setdefault(file.file_id, file)
    return (file for key, file in files.items() if plan.moves.get(key, key) is not None)


def rewrite(plan: Plan, options: Options, staging: Path) -> tuple[Path, int]:
    """Returns the draft's folder, and how many files were converted again."""
    part, schemas, rebuilt = plan.part, plan.schemas, 0
    listed = read_table(part.paths["files"]).to_pylist() if "files" in part.paths else []
    rows = {row["file_id"]: row for row in listed}
    with Draft(staging) as draft:
        for name in {"files", *part.paths}:
            draft.start(name, schemas[name])
        stored = {
            name: draft.enter_context(closing(StoredRows(path)))
            for name, path in part.paths.items()
            if name != "files"
        }
        for file in kept_files(plan):
            row = rows.get(file.file_id) or asdict(file)
            gaps = gaps_of(file, part, schemas, options)
            tables = {name: table.of(file.file_id) for name, table in stored.items()}
            fresh = {}
            if source := plan.sources.get(file.file_id):
                with suppress(Error):  # It keeps its rows, and is reported as incomplete.
                    fresh = tables_of(source, options)
                    rebuilt += 1
            for name, table in fresh.items():
                if name == "files":
                    row |= table.to_pylist()[0]
                elif name in tables and would_lose_values(tables[name], table):
                    continue
                else:
                    tables[name] = table
                gaps.discard(name)
            row |= {"path": plan.moves.get(file.file_id, file.path), "incomplete": sorted(gaps)}
            tables["files"] = pa.Table.from_pylist([row], schemas["files"])
            for name, table in tables.items():
                if len(table) or name in fresh:
                    draft.write(name, conform(table, schemas[name]))
    return draft.folder, rebuilt
