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
Command = Sequence[str | Path]


@dataclass
class Row:
    HEADING: ClassVar = "| Task | runback | Peer | Ratio | Target |\n|---|---|---|---|---|"

    task: str
    ours: str
    target: str
    met: bool
    peer: str = ""
    ratio: str = ""

    def __str__(self) -> str:
        target = f"{self.target}, {'met' if self.met else 'MISSED'}"
        return f"| {self.task} | {self.ours} | {self.peer} | {self.ratio} | {target} |"


def race(
    task: str, ours: Callable[[], float], peer: Callable[[], float], target: float, rounds: int = 21
) -> Row:
    """Lets both sides take turns, and compares each turn with the other side's next one.

    The two then met the same state of the machine, which their medians need not have.
    """
    turns = [(ours(), peer()) for _ in range(rounds)]
    low, ratio, high = statistics.quantiles([peers / own for own, peers in turns], n=4)
    our_median, peer_median = map(statistics.median, zip(*turns, strict=True))
    return Row(
        task,
        ours=f"{our_median * 1e3:.4g} ms",
        peer=f"{peer_median * 1e3:.4g} ms",
        ratio=f"{ratio:.2f} ({low:.2f} to {high:.2f})",
        target=f"{target:g}",
        met=ratio >= target,
    )


def growth(task: str, unit: str, *costs: float) -> Row:
    """The costs of an input and of one ten times its size."""
    short, long = costs
    ratio = long / short
    return Row(
        task,
        f"{short:.0f} and {long:.0f} {unit}",
        "linear: under 13",
        ratio < 13,
        ratio=f"{ratio:.1f}",
    )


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
