"""Finds the parts that are out of date or lack a table, and has them written anew.

It goes by what is stored and by what the library gives now, and never by a version number. So the
same code migrates every older dataset, and goes on after a kill.
"""

from collections.abc import Iterator
from concurrent.futures import Executor, as_completed
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
from tqdm import tqdm

from runback import Error
from runback.dataset._part import StoredFile
from runback.dataset._rewrite import Plan, gaps_of, rewrite
from runback.dataset._schemas import unify
from runback.dataset._shard import FILES, Options, Source, first_with, tables_of
from runback.dataset._store import Store


def source_of(file: StoredFile, places: dict[str, list[Path]]) -> Source | None:
    stored = [Path(file.path)] if file.path else []
    return first_with(file.file_id, [*places.get(file.file_id, []), *stored])


def current_schemas(
    store: Store, options: Options, places: dict[str, list[Path]]
) -> dict[str, pa.Schema]:
    """The library tells its columns by converting one file of each game."""
    schemas, games = {"files": FILES}, set()
    for file in store.files().values():
        if file.game not in games and (source := source_of(file, places)):
            with suppress(Error):
                tables = tables_of(source, replace(options, strict=False))
                schemas |= {name: table.schema for name, table in tables.items()}
                games.add(file.game)
    return schemas


def plans(
    store: Store, options: Options, moves: dict[str, str | None], places: dict[str, list[Path]]
) -> Iterator[Plan]:
    stored = [part.schemas for part in store.parts.values()]
    schemas = unify([*stored, current_schemas(store, options, places)])
    for part in store.parts.values():
        is_stale = "files" not in part.schemas or any(
            schema != schemas[name] for name, schema in part.schemas.items()
        )
        sources = {}
        for file in part.files:
            gaps = gaps_of(file, part, schemas, options)
            is_stale |= gaps != set(file.incomplete)
            if gaps and (source := source_of(file, places)):
                sources[file.file_id] = source
        own_moves = {
            file.file_id: moves[file.file_id] for file in part.files if file.file_id in moves
        }
        if is_stale or sources or own_moves:
            yield Plan(part, schemas, own_moves, sources)


def repair(
    store: Store,
    options: Options,
    moves: dict[str, str | None],
    places: dict[str, list[Path]],
    executor: Executor,
) -> int:
    """`places` has other paths at which a file_id may be. Returns how many files were rebuilt."""
    tasks = {
        executor.submit(rewrite, plan, options, store.staging): plan.part.name
        for plan in plans(store, options, moves, places)
    }
    total = 0
    hidden = None if tasks else True
    for done in tqdm(as_completed(tasks), "Updating", len(tasks), unit="part", disable=hidden):
        draft, rebuilt = done.result()
        store.commit(draft, tasks[done])
        total += rebuilt
    return total
