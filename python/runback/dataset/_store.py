"""A dataset's folder, and the order of changes that lets a killed run go on."""

import filecmp
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock, Timeout

from runback import Error
from runback.dataset._part import Part, StoredFile, naming, read_part, read_table
from runback.dataset._shard import Options

VERSION = 2
LISTS = {"failed": "error", "duplicates": "file_id"}
SETTINGS, SETTINGS_DRAFT, LOCK = "dataset.json", ".dataset.json", ".lock"


def sync(path: Path) -> None:
    with path.open("rb+") as file:  # Windows flushes only what is open for writing.
        os.fsync(file.fileno())


def move_whole(source: Path, target: Path) -> None:
    sync(source)
    source.replace(target)


class Store:
    """A part's draft counts once it is in `.committed`. From there, any run finishes moving it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.staging = folder / ".staging"
        self._committed = folder / ".committed"
        for draft in list(self._committed.glob("part-*")):
            self._move_in(draft)
        found: dict[str, dict[str, Path]] = {}
        for tables in ("files", "rocket_league/*", "uoservice/*"):
            for path in sorted(folder.glob(f"{tables}/part-*.parquet")):
                found.setdefault(path.stem, {})[path.parent.relative_to(folder).as_posix()] = path
        self.parts = {name: read_part(name, found[name]) for name in sorted(found)}
        self._require_each_file_once()

    def files(self) -> dict[str, StoredFile]:
        return {file.file_id: file for part in self.parts.values() for file in part.files}

    def commit(self, draft: Path, name: str | None = None) -> None:
        """Adds the draft as a new part, or puts it in the place of the one named."""
        if not (draft / "files.parquet").exists():
            return
        number = len(self.parts)
        while name is None:
            if f"part-{number:06}" not in self.parts:
                name = f"part-{number:06}"
            number += 1
        for path in draft.rglob("*.parquet"):
            sync(path)
        self._committed.mkdir(exist_ok=True)
        self.parts[name] = read_part(name, self._move_in(draft.rename(self._committed / name)))

    def read_list(self, name: str) -> dict[str, str]:
        path = self.folder / f"{name}.parquet"
        if not path.exists():
            return {}
        with naming(path):
            return {row["path"]: row[LISTS[name]] for row in read_table(path).to_pylist()}

    def write_list(self, name: str, rows: dict[str, str]) -> None:
        schema = pa.schema([("path", pa.string()), (LISTS[name], pa.string())])
        table = pa.table([list(rows), list(rows.values())], schema=schema)
        pq.write_table(table, self.staging / name)
        move_whole(self.staging / name, self.folder / f"{name}.parquet")

    def tidy(self) -> None:
        shutil.rmtree(self.staging, ignore_errors=True)
        if self._committed.exists() and not any(self._committed.iterdir()):
            self._committed.rmdir()

    def _move_in(self, draft: Path) -> dict[str, Path]:
        paths = {}
        # `files` is last, so a reader that sees a file there finds its rows.
        for path in [*draft.glob("*/*.parquet"), *draft.glob("files.parquet")]:
            table = path.relative_to(draft).with_suffix("").as_posix()
            (self.folder / table).mkdir(parents=True, exist_ok=True)
            paths[table] = path.replace(self.folder / table / f"{draft.name}.parquet")
        shutil.rmtree(draft)
        return paths

    def _require_each_file_once(self) -> None:
        """An unlisted part goes only if it is a copy, byte for byte, of one that stays."""
        owners: dict[str, Part] = {}
        for part in sorted(self.parts.values(), key=lambda part: "files" not in part.paths):
            other = next(
                (owners[each.file_id] for each in part.files if each.file_id in owners), None
            )
            if other is None:
                owners |= {file.file_id: part for file in part.files}
            elif "files" not in part.paths and all(
                table in other.paths and filecmp.cmp(path, other.paths[table], shallow=False)
                for table, path in part.paths.items()
            ):
                for path in self.parts.pop(part.name).paths.values():
                    path.unlink()
            else:
                path = next(iter(part.paths.values()))
                raise Error(f"{path} repeats files of {other.name}; move one of the two parts out")


def require_same_dataset(folder: Path, options: Options) -> None:
    """Raises the version before anything changes, so that an older runback keeps out."""
    path = folder / SETTINGS
    wanted = {"format": "runback.dataset", "version": VERSION} | asdict(options)
    if path.exists():
        text = path.read_text(encoding="utf-8", errors="replace").strip()
        try:
            found = json.loads(text)
        except ValueError:
            found = None
        if found == wanted:
            return
        if not any(found == wanted | {"version": older} for older in range(1, VERSION)):
            raise Error(
                f"{path} says {text!r}; use the same options and runback, or another folder"
            )
    (folder / SETTINGS_DRAFT).write_text(json.dumps(wanted) + "\n", encoding="utf-8")
    move_whole(folder / SETTINGS_DRAFT, path)


@contextmanager
def open_store(folder: Path, options: Options) -> Iterator[Store]:
    folder.mkdir(parents=True, exist_ok=True)
    names = {path.name for path in folder.iterdir()}
    if SETTINGS not in names and names - {SETTINGS_DRAFT, LOCK}:
        raise Error(f"{folder} is not empty, and is not a dataset; choose another folder")
    try:
        held = FileLock(folder / LOCK).acquire(blocking=False)
    except Timeout:
        raise Error(f"another run is writing to {folder}") from None
    with held:
        require_same_dataset(folder, options)
        store = Store(folder)
        store.tidy()
        store.staging.mkdir(exist_ok=True)
        yield store
        store.tidy()
