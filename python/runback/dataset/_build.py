"""One run. An executor does the work, so threads and a cluster share all of this."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from runback import _core
from runback.dataset._shard import Options, Source, convert, identify
from runback.dataset._store import Store


@dataclass
class Report:
    converted: int = 0
    already_there: int = 0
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


def new_sources(sources: list[Source], known: dict[str, str], report: Report) -> Iterator[Source]:
    for source in sources:
        if source.error:
            report.failed[source.name] = source.error
        elif source.file_id not in known:
            known[source.file_id] = source.name
            yield source
        elif known[source.file_id] == source.name:
            report.already_there += 1
        else:
            report.duplicates[source.name] = source.file_id


def build(
    paths: list[Path], store: Store, options: Options, shard_bytes: float, executor: Executor
) -> Report:
    files = list(dict.fromkeys(path.absolute() for path in _core.find_files(paths)))
    sources: list[Source] = []
    with tqdm(total=len(files), desc="Identifying", unit="file", disable=None) as progress:
        lots = [files[start : start + 64] for start in range(0, len(files), 64)]
        for lot in executor.map(identify_all, lots):
            sources += lot
            progress.update(len(lot))

    report = Report()
    wanted = list(new_sources(sources, store.file_ids(), report))
    with tqdm(total=len(wanted), desc="Converting", unit="file", disable=None) as progress:
        shards = in_shards(wanted, shard_bytes)
        for done in as_completed(
            executor.submit(convert, shard, options, store.staging) for shard in shards
        ):
            shard = done.result()
            store.commit(shard)
            report.failed |= {source.name: source.error for source in shard.failed}
            report.converted += shard.size - len(shard.failed)
            progress.update(shard.size)

    tried = {source.name for source in sources}
    store.update_list("failed", "error", tried, report.failed)
    store.update_list("duplicates", "file_id", tried, report.duplicates)
    return report
