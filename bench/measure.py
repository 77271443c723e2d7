"""Ways to measure a program, and the table that the results go into."""

import json
import re
import shlex
import statistics
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

ROOT = Path(__file__).resolve().parent.parent
RUNBACK = ROOT / "build/release/runback"
BOXCARS = ROOT / "build/boxcars/release/boxcars-peer"
Command = Sequence[str | Path]


@dataclass
class Row:
    HEADING: ClassVar = "| Task | runback | Peer | Times as fast |\n|---|---|---|---|"

    task: str
    ours: str
    peer: str = ""
    speed: tuple[float, float, float] | None = None  # the ratio's quartiles
    in_chart: str = ""  # its label there

    def __str__(self) -> str:
        ratio = "{1:.2f} ({0:.2f} to {2:.2f})".format(*self.speed) if self.speed else ""
        return f"| {self.task} | {self.ours} | {self.peer} | {ratio} |"


def race(
    task: str,
    ours: Callable[[], float],
    peer: Callable[[], float],
    in_chart: str = "",
    rounds: int = 11,
) -> Row:
    """Lets both sides take turns, and compares each turn with the other side's next one.

    The two then met the same state of the machine, which their medians need not have.
    """
    turns = [(ours(), peer()) for _ in range(rounds)]
    low, ratio, high = statistics.quantiles([peers / own for own, peers in turns], n=4)
    own, peers = (f"{statistics.median(times) * 1e3:.4g} ms" for times in zip(*turns, strict=True))
    return Row(task, own, peers, (low, ratio, high), in_chart)


def growth(task: str, unit: str, *costs: float) -> Row:
    """The costs of an input and of one ten times its size."""
    short, long = costs
    return Row(task, f"{short:.0f} and {long:.0f} {unit}, or {long / short:.1f} times as much")


def benchmark_set(folder: Path) -> list[Path]:
    return [folder / name for name in (folder / "benchmark.txt").read_text().split()]


def json_lines(command: Command) -> list[Any]:
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def in_process(name: str, arguments: Command, min_seconds: float = 0.001) -> tuple[float, str]:
    """The best seconds of a few rounds of one of runback_bench's benchmarks, and its label."""
    flags = ["filter=^" + name + "$", f"min_time={min_seconds}", "repetitions=5", "format=json"]
    options = [f"--benchmark_{flag}" for flag in flags]
    command: Command = [RUNBACK.with_name("runback_bench"), *options, *arguments]
    report = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    rounds = [entry for entry in report["benchmarks"] if entry["run_type"] == "iteration"]
    return min(entry["real_time"] for entry in rounds) / 1e3, rounds[0].get("label", "")


def whole_process(command: Command, scratch: Path) -> float:
    report = scratch / "hyperfine.json"
    flags: Command = ["--shell=none", "--runs=2", "--style=none", "--export-json", report]
    line = shlex.join(map(str, command))
    subprocess.run(["hyperfine", *flags, line], check=True, capture_output=True)
    return float(json.loads(report.read_text())["results"][0]["min"])


def peak_megabytes(command: Command) -> float:
    result = subprocess.run(["time", "--format=%M", *command], check=True, capture_output=True)
    return int(result.stderr.splitlines()[-1]) * 1024 / 1e6


def bytes_read(command: Command, file: Path) -> int:
    """What the process reads of this file. It must not map it."""
    trace: Command = ["strace", "-f", "-P", file, "-e", "trace=read,pread64,readv,preadv,mmap"]
    log = subprocess.run([*trace, *command], check=True, capture_output=True, text=True).stderr
    counts = re.findall(r"read.*= (\d+)$", log, re.MULTILINE)
    if not counts or "mmap(" in log:
        raise RuntimeError(f"cannot tell how much was read from this trace:\n{log}")
    return sum(map(int, counts))


def require_equal(what: str, ours: object, peer: object) -> None:
    if ours != peer:
        raise RuntimeError(f"runback and its peer disagree on {what}: {ours} and {peer}")
