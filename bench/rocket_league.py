"""Rocket League replays, beside boxcars."""

import os
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from browser import chromium
from measure import (
    ROOT,
    RUNBACK,
    Command,
    Row,
    benchmark_set,
    bytes_read,
    growth,
    in_process,
    json_lines,
    peak_megabytes,
    race,
    require_equal,
    whole_process,
)

BOXCARS = ROOT / "build/boxcars/release/boxcars-peer"
STANDARD_MATCH = "subtr__post-eac-ranked-standard-2026-04-28.replay"


def decoding(task: str, ours: str, peer: str, files: list[Path], target: float) -> Row:
    def time_peer() -> tuple[float, list[int]]:
        (result,) = json_lines([BOXCARS, peer, "5", *files])
        return result["seconds"], result["frames"]

    frames = [int(count) for count in in_process(ours, files)[1].split()]
    require_equal("frame counts", frames, time_peer()[1])
    return race(task, lambda: in_process(ours, files)[0], lambda: time_peer()[0], target)


def folder_of(count: int, files: list[Path], scratch: Path) -> Path:
    folder = scratch / f"{count}-replays"
    folder.mkdir()
    copies = [Path(shutil.copy(file, scratch)) for file in files]
    for number in range(count):
        os.link(copies[number % len(copies)], folder / f"{number:032X}.replay")
    return folder


def two_cores(files: list[Path], scratch: Path) -> Row:
    command: Command = [RUNBACK, "info", "--json", folder_of(100, files, scratch), "--jobs"]
    return race(
        "`info` over 100 files on two cores, against one",
        lambda: whole_process([*command, "2"], scratch),
        lambda: whole_process([*command, "1"], scratch),
        target=1.8,
    )


def long_matches(scratch: Path) -> Iterator[Row]:
    files = [scratch / "5.replay", scratch / "50.replay"]
    for file in files:
        in_process("write_long_match", [file])
    yield growth(
        "Time for all states of 5 and 50 minutes",
        "ms",
        *(in_process("all_states", [file])[0] * 1e3 for file in files),
    )
    yield growth(
        "Memory for their statistics",
        "MB",
        *(peak_megabytes([RUNBACK, "stats", file]) for file in files),
    )


def marks(files: list[Path], scratch: Path) -> Row:
    folder = folder_of(5000, files, scratch)
    ours: Command = [RUNBACK, "marks", "--json", "--jobs", "1", folder]
    peer: Command = [BOXCARS, "marks", folder]
    require_equal(
        "marks",
        {
            line["file"]: [mark["frame"] for mark in line["marks"] for _ in range(mark["count"])]
            for line in json_lines(ours)
        },
        {line["file"]: sorted(line["frames"]) for line in json_lines(peer)},
    )
    return race(
        "`marks` over 5,000 files",
        lambda: whole_process(ours, scratch),
        lambda: whole_process(peer, scratch),
        target=8,
    )


SEEKS = """() => {
  const scrubber = document.querySelector("input");
  return Array.from({ length: 200 }, (_, seek) => {
    scrubber.value = (seek * 7919) % scrubber.max;
    const start = performance.now();
    scrubber.dispatchEvent(new Event("input"));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });
}"""


def page(replay: Path, scratch: Path) -> Iterator[Row]:
    html = scratch / "page.html"
    seconds = whole_process([RUNBACK, "view", replay, "-o", html], scratch)
    yield Row("Writing the page of a 3v3 match", f"{seconds:.2f} s", "0.2 s", seconds < 0.2)
    megabytes = html.stat().st_size / 1e6
    yield Row("Size of that page", f"{megabytes:.1f} MB", "3 MB", megabytes < 3)
    with chromium() as browser:
        tab = browser.new_page()
        tab.goto(html.as_uri())
        tab.wait_for_selector("footer")
        slow = statistics.quantiles(tab.evaluate(SEEKS), n=20)[-1]
    yield Row("A seek in it, 95th percentile", f"{slow:.1f} ms", "16 ms", slow < 16)


def run(corpus: Path, scratch: Path) -> Iterator[Row]:
    files = benchmark_set(corpus)
    yield decoding("`check`, against parsing with CRC", "check", "parse-crc", files, target=3.5)
    yield decoding("Bytes to a summary, against bare parsing", "summary", "parse", files, 2.3)
    yield decoding("Bytes to one scenario's JSON, likewise", "scenario", "parse", files, 1.8)
    yield decoding("Bytes to all states of all frames, likewise", "all_states", "parse", files, 1.5)
    yield decoding(
        "Bytes to all ticks and controls, likewise", "ticks_and_controls", "parse", files, 0.5
    )
    yield decoding("`dump -n`, against parsing and serde_json", "dump", "json", files, target=4)
    yield marks(files, scratch)
    yield two_cores(files, scratch)
    yield from long_matches(scratch)

    most = max(bytes_read([RUNBACK, "marks", file], file) for file in files) / 1e3
    yield Row("Most that `marks` reads of a file", f"{most:.0f} KB", "64 KB", most <= 64)

    seconds, cars = in_process("practice_tick", [corpus / STANDARD_MATCH], min_seconds=0.1)
    require_equal("the number of cars", cars, "6")
    yield Row("A practice tick with six cars", f"{seconds * 1e6:.2f} µs", "20 µs", seconds < 20e-6)

    yield from page(corpus / STANDARD_MATCH, scratch)

    replay = min(files, key=lambda file: abs(file.stat().st_size - 1.5e6))
    peak = peak_megabytes([RUNBACK, "scenario", replay, "--goal", "1", "-o", scratch / "out"])
    peer = peak_megabytes([BOXCARS, "parse", "1", replay])
    yield Row(
        "Peak memory of `scenario` on 1.5 MB",
        f"{peak:.1f} MB",
        "9 MB",
        peak <= 9,
        f"{peer:.1f} MB",
    )
