"""A dataset's folder, and the order of changes that lets a killed run go on."""

import fcntl
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from runback import Error
from runback.dataset._shard import Options, Shard

SIGNATURE = {"format": "runback.dataset", "version": 1}


def move_whole(source: Path, target: Path) -> None:
    with source.open("rb") as file:
        os.fsync(file.fileno())
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


class Store:
    """A shard counts once its part of `files` exists, which is moved in last."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.staging = folder / ".staging"
        self._parts = {path.name for path in folder.glob("files/part-*.parquet")}

    def file_ids(self) -> dict[str, str]:
        """The path under which each file was converted."""
        known: dict[str, str] = {}
        for part in self._parts:
            columns = pq.ParquetFile(self.folder / "files" / part).read(["file_id", "path"])
            known.update(zip(*columns.to_pydict().values(), strict=True))
        return known

    def commit(self, shard: Shard) -> None:
        if (shard.folder / "files.parquet").exists():
            number = len(self._parts)
            while (part := f"part-{number:06}.parquet") in self._parts:
                number += 1
            for table in [*shard.folder.glob("*/*.parquet"), shard.folder / "files.parquet"]:
                move_whole(
                    table, self.folder / table.relative_to(shard.folder).with_suffix("") / part
                )
            self._parts.add(part)
        shutil.rmtree(shard.folder)

    def update_list(self, name: str, column: str, tried: set[str], rows: dict[str, str]) -> None:
        """Rewrites a small table by path. Rows about paths of other runs stay."""
        path = self.folder / f"{name}.parquet"
        if path.exists():
            earlier = zip(*pq.ParquetFile(path).read().to_pydict().values(), strict=True)
            rows = {key: value for key, value in earlier if key not in tried} | rows
        schema = pa.schema([("path", pa.string()), (column, pa.string())])
        pq.write_table(
            pa.table([list(rows), list(rows.values())], schema=schema), self.staging / name
        )
        move_whole(self.staging / name, path)

    def drop_unfinished(self) -> None:
        shutil.rmtree(self.staging, ignore_errors=True)
        for game in ("rocket_league", "uoservice"):
            for path in self.folder.glob(f"{game}/*/part-*.parquet"):
                if path.name not in self._parts:
                    path.unlink()


def require_same_dataset(folder: Path, options: Options) -> None:
    path, draft = folder / "dataset.json", folder / ".dataset.json"
    wanted = SIGNATURE | asdict(options)
    if not path.exists():
        if set(folder.iterdir()) - {draft}:
            raise Error(f"{folder} is not empty, and is not a dataset; choose another folder")
        draft.write_text(json.dumps(wanted) + "\n")
        move_whole(draft, path)
    found = path.read_text(errors="replace").strip()
    try:
        is_same = json.loads(found) == wanted
    except ValueError:
        is_same = False
    if not is_same:
        raise Error(f"{path} says {found!r}; use the same options and runback, or another folder")


@contextmanager
def open_store(folder: Path, options: Options) -> Iterator[Store]:
    folder.mkdir(parents=True, exist_ok=True)
    lock = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Error(f"another run is writing to {folder}") from None
        require_same_dataset(folder, options)
        store = Store(folder)
        store.drop_unfinished()
        store.staging.mkdir(exist_ok=True)
        yield store
        shutil.rmtree(store.staging, ignore_errors=True)
    finally:
        os.close(lock)
