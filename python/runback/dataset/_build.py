"""One run. An executor does the work, so threads and a cluster share all of this."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from runback import _core
from runback.dataset._changes import changed_paths
from runback.dataset._repair import repair
from runback.dataset._shard import Options, Source, convert, identify
from runback.dataset._store import Store


@dataclass
class Report:
    converted: int = 0
    already_there: int = 0
    rebuilt: int = 0
    replaced: list[str] = field(default_factory=list)
    warnings: dict[str, list[str]] = field(default_factory=dict)
    incomplete: list[list[str]] = field(default_factory=list)
    """For each file that has them, its incomplete tables."""
    duplicates: dict[str, str] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)


def identify_all(paths: list[Path]) -> list[Source]:
    return [identify(path) for path in paths]


def in_shards(sources: Iterable[Source], shard_bytes: float) -> Iterator[list[Source]]:
    shard: list[Source] = []
    size = 0
    for source in sources:
        shard.append(source)
        size += source.size
        if size >= shard_bytes or len(shard) >= 200:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard


def sources_in(paths: list[Path], executor: Executor) -> list[Source]:
    files = list(dict.fromkeys(path.absolute() for path in _core.find_files(paths)))
    sources: list[Source] = []
    with tqdm(total=len(files), desc="Identifying", unit="file", disable=None) as progress:
        lots = [files[start : start + 64] for start in range(0, len(files), 64)]
        for lot in executor.map(identify_all, lots):
            sources += lot
            progress.update(len(lot))
    return sources


def new_sources(sources: list[Source], known: Iterable[str]) -> Iterator[Source]:
    seen = set(known)
    for source in sources:
        if not source.error and source.file_id not in seen:
            seen.add(source.file_id)
            yield source


def add(
    wanted: list[Source], store: Store, options: Options, shard_bytes: float, executor: Executor
) -> dict[str, str]:
    """Returns the error of each content that failed, by its file_id."""
    errors: dict[str, str] = {}
    with tqdm(total=len(wanted), desc="Converting", unit="file", disable=None) as progress:
        shards = in_shards(wanted, shard_bytes)
        for done in as_completed(
            executor.submit(convert, shard, options, store.staging) for shard in shards
        ):
            shard = done.result()
            store.commit(shard.folder)
            errors |= {source.file_id: source.error for source in shard.failed}
            progress.update(shard.size)
    return errors


def build(
    paths: list[Path], store: Store, options: Options, shard_bytes: float, executor: Executor
) -> Report:
    failed, duplicates = store.read_list("failed"), store.read_list("duplicates")
    sources = sources_in(paths, executor)
    before = store.files()
    errors = add(list(new_sources(sources, before)), store, options, shard_bytes, executor)

    # Old content leaves only now, so that a path whose new content fails keeps its rows.
    places: dict[str, list[Path]] = {}
    for source in sources:
        places.setdefault(source.file_id, []).append(source.path)
    for path, file_id in duplicates.items():
        places.setdefault(file_id, []).append(Path(path))
    moves = changed_paths(store.files(), sources, places)
    report = Report(replaced=[before[key].path or key for key in moves if moves[key] is None])
    report.rebuilt = repair(store, options, moves, places, executor)

    files = store.files()
    report.incomplete = [file.incomplete for file in files.values() if file.incomplete]
    for source in sources:
        failed.pop(source.name, None)
        duplicates.pop(source.name, None)
        if (file := files.get(source.file_id)) is None:
            report.failed[source.name] = source.error or errors[source.file_id]
        elif file.path != source.name:
            report.duplicates[source.name] = source.file_id
        else:
            report.already_there += source.file_id in before
            report.converted += source.file_id not in before
            if file.warnings:
                report.warnings[source.name] = file.warnings
    duplicates = {
        path: file_id
        for path, file_id in duplicates.items()
        if file_id in files and files[file_id].path != path
    }
    store.write_list("failed", failed | report.failed)
    store.write_list("duplicates", duplicates | report.duplicates)
    return report
