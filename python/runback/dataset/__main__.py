import argparse
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from runback import Error, Recording, Replay
from runback._common import say
from runback.dataset._build import Report, build
from runback.dataset._part import verify
from runback.dataset._shard import Options
from runback.dataset._store import open_store


def positive(kind: type[float], most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) <= most:
            raise argparse.ArgumentTypeError(f"expected a number above 0 and up to {most:g}")
        return kind(text)

    return number


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m runback.dataset",
        description="Turns replays of both games into Parquet tables. Run it again to go on.",
        epilog="Example: python -m runback.dataset replays/ -o dataset --fps 10 --live",
    )
    tables = sorted({*Replay.table_names, *Recording.table_names})
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="+", type=Path, help="files, or folders to search")
    add("-o", "--output", metavar="DIR", required=True, type=Path, help="the dataset's folder")
    add("--table", action="append", choices=tables, help="only this table; can be repeated")
    add("--fps", type=positive(float, 1000), help="samples a second (default: the replay's frames)")
    add("--live", action="store_true", help="leave out countdowns and celebrations")
    add("--strict", action="store_true", help="count a file with warnings as failed")
    add("--verify", action="store_true", help="first read all that is stored, to find damage")
    add(
        "--shard-mb",
        type=positive(float, 1e6),
        default=32,
        help="of replays in a part (default: 32)",
    )
    add(
        "--jobs",
        type=positive(int, 1024),
        default=os.cpu_count(),
        help="threads (default: one per core)",
    )
    add("--scheduler", metavar="ADDRESS", help="of a Dask cluster that sees the same paths")
    return parser.parse_args()


@contextmanager
def executor_for(scheduler: str | None, jobs: int) -> Iterator[Executor]:
    if scheduler is None:
        threads = ThreadPoolExecutor(jobs)
        try:
            yield threads
        finally:
            threads.shutdown(cancel_futures=True)
        return
    try:
        from distributed import Client
    except ImportError:
        raise Error("--scheduler needs Dask: pip install 'dask[distributed]'") from None
    with Client(scheduler) as client:
        yield client.get_executor(pure=False)


def tell(report: Report) -> None:
    for path in report.replaced:
        say(f"{path} has changed, so the rows of its old content were removed.")
    for path, warnings in report.warnings.items():
        for warning in warnings:
            say(f"warning: {path}: {warning}")
    if report.incomplete:
        tables = ", ".join(sorted({name for names in report.incomplete for name in names}))
        say(
            f"warning: rows or newer columns are missing from {tables}, for files that could not "
            "be converted again. The column `incomplete` of `files` says which."
        )
    for path, reason in report.failed.items():
        say(f"error: {path}: {reason}")
    rare = {
        "Replaced": len(report.replaced),
        "Rebuilt": report.rebuilt,
        "Incomplete": len(report.incomplete),
    }
    counts = {
        "Converted": report.converted,
        "Already there": report.already_there,
        "Duplicates": len(report.duplicates),
        "Failed": len(report.failed),
        "With warnings": len(report.warnings),
    } | {label: count for label, count in rare.items() if count}
    say(" ".join(f"{label}: {count}." for label, count in counts.items()))


def main() -> int:
    given = parse_arguments()
    options = Options(given.fps, given.live, given.strict, given.table and sorted(set(given.table)))
    try:
        with (
            open_store(given.output.absolute(), options) as store,
            executor_for(given.scheduler, given.jobs) as executor,
        ):
            if given.verify:
                list(executor.map(verify, store.parts.values()))
            report = build(given.paths, store, options, given.shard_mb * 1e6, executor)
    except (Error, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        say("Stopped. The same command goes on from here.")
        return 130
    tell(report)
    return 1 if report.failed else 0


if __name__ == "__main__":
    sys.exit(main())
