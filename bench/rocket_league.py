"""Single Rocket League replays, beside boxcars."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from browser import chromium
from measure import (
    BOXCARS,
    RUNBACK,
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

STANDARD_MATCH = "subtr__post-eac-ranked-standard-2026-04-28.replay"
# The task, its name in runback_bench, and the peer's job.
DECODING = [
    ("Check a replay", "check", "parse-crc"),
    ("Dump a replay as JSON", "dump", "json"),
    ("Summarise a replay", "summary", "parse"),
    ("Compute the statistics", "statistics", "parse"),
    ("Cut one scenario", "scenario", "parse"),
    ("Find goals and kickoffs", "find_goals_and_kickoffs", "parse"),
    ("Find all kinds of moment", "find_all", "parse"),
    ("Review", "review", "parse"),
    ("Compute every frame's movement", "all_states", "parse"),
    ("Compute 120 Hz states and controls", "ticks_and_controls", "parse"),
]
PEER_JOBS = {"parse": "parsing", "parse-crc": "parsing with checksums", "json": "writing JSON"}


def decoding(task: str, ours: str, peer: str, files: list[Path]) -> Row:
    def time_peer() -> tuple[float, list[int]]:
        (result,) = json_lines([BOXCARS, peer, "5", *files])
        return result["seconds"], result["frames"]

    frames = [int(count) for count in in_process(ours, files)[1].split()]
    require_equal("frame counts", frames, time_peer()[1])
    return race(
        f"{task}, against boxcars {PEER_JOBS[peer]}",
        lambda: in_process(ours, files)[0],
        lambda: time_peer()[0],
        in_chart=f"{task} (boxcars)",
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
    megabytes = html.stat().st_size / 1e6
    yield Row("Write the viewer's page for a 3v3 match", f"{seconds:.2f} s, {megabytes:.1f} MB")
    with chromium() as browser:
        tab = browser.new_page()
        tab.goto(html.as_uri())
        tab.wait_for_selector("footer")
        slow = statistics.quantiles(tab.evaluate(SEEKS), n=20)[-1]
    yield Row("Seek in that page, 95th percentile", f"{slow:.1f} ms")


def run(corpus: Path, scratch: Path) -> Iterator[Row]:
    files = benchmark_set(corpus)
    for task, ours, peer in DECODING:
        yield decoding(task, ours, peer, files)
    yield from long_matches(scratch)

    start = min(whole_process([RUNBACK, "marks", files[0]], scratch) for _ in range(20))
    yield Row("Start the program and list one replay's marks", f"{start * 1e3:.1f} ms")

    most = max(bytes_read([RUNBACK, "marks", file], file) for file in files) / 1e3
    yield Row("The most that `marks` reads of a file", f"{most:.0f} KB")

    seconds, cars = in_process("practice_tick", [corpus / STANDARD_MATCH], min_seconds=0.1)
    require_equal("the number of cars", cars, "6")
    yield Row("One tick of practice with six cars", f"{seconds * 1e6:.2f} µs")

    yield from page(corpus / STANDARD_MATCH, scratch)

    replay = min(files, key=lambda file: abs(file.stat().st_size - 1.5e6))
    peak = peak_megabytes([RUNBACK, "scenario", replay, "--goal", "1", "-o", scratch / "out"])
    theirs = peak_megabytes([BOXCARS, "parse", "1", replay])
    task = "Memory for `scenario` on 1.5 MB, against boxcars parsing"
    yield Row(task, f"{peak:.1f} MB", f"{theirs:.1f} MB")
