"""Whole commands over folders of Rocket League replays."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import (
    BOXCARS,
    ROOT,
    RUNBACK,
    Command,
    Row,
    benchmark_set,
    growth,
    json_lines,
    peak_megabytes,
    race,
    require_equal,
    whole_process,
)


def folder_of(count: int, files: list[Path], scratch: Path) -> Path:
    folder = scratch / f"{count}-replays"
    folder.mkdir()
    copies = [Path(shutil.copy(file, scratch)) for file in files]
    for number in range(count):
        os.link(copies[number % len(copies)], folder / f"{number:032X}.replay")
    return folder


def marks(folder: Path, scratch: Path) -> Row:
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
        "`marks` over 5,000 files, against boxcars without frames",
        lambda: whole_process(ours, scratch),
        lambda: whole_process(peer, scratch),
        in_chart="List the marks of 5,000 replays (boxcars)",
    )


def two_cores(folder: Path, scratch: Path) -> Row:
    command: Command = [RUNBACK, "info", "--json", folder, "--jobs"]
    return race(
        "`info` over 100 files on two cores, against one",
        lambda: whole_process([*command, "2"], scratch),
        lambda: whole_process([*command, "1"], scratch),
    )


def finding(folders: list[Path], scratch: Path) -> Iterator[Row]:
    commands: list[Command] = [[RUNBACK, "find", "--json", folder] for folder in folders]
    times = (whole_process(command, scratch) * 1e3 for command in commands)
    yield growth("Time for `find` over 100 and 1,000 files, on two cores", "ms", *times)
    yield growth("Memory for that", "MB", *map(peak_megabytes, commands))


def packs(files: list[Path], scratch: Path) -> Iterator[Row]:
    pack = scratch / "all.runback"
    options: Command = ["--kind", "all", "--jobs", "1", "--force", "-o", pack]
    seconds = whole_process([RUNBACK, "scenario", *files, *options], scratch)
    (info,) = json_lines([RUNBACK, "info", "--json", pack])
    drills = len(info["drills"])
    cost = f"{seconds * 1e3 / drills:.1f} ms and {pack.stat().st_size / 1e3 / drills:.0f} KB"
    yield Row(f"Write a pack of {drills} drills, for each drill", cost)
    listing = whole_process([RUNBACK, "info", pack], scratch)
    yield Row("List that pack", f"{listing * 1e3:.0f} ms")


def windows(folder: Path, scratch: Path) -> Row:
    options: Command = ["info", "--json", "--jobs", "1", folder]
    settings = [
        f"WINEPREFIX={ROOT}/build/wine",
        "WINEDEBUG=-all",
        "WINEDLLOVERRIDES=mscoree,mshtml=",
    ]
    program: Command = ["env", *settings, "wine", ROOT / "build/windows/runback.exe"]
    # Wine's own processes stay up, so that their start is not timed.
    (ROOT / "build/wine").mkdir(exist_ok=True)
    subprocess.run(["env", *settings, "wineserver", "--persistent"], check=True)
    try:
        return race(
            "`info` over 1,000 files under Wine, against Linux",
            lambda: whole_process([*program, *options], scratch),
            lambda: whole_process([RUNBACK, *options], scratch),
            rounds=5,
        )
    finally:
        subprocess.run(["env", *settings, "wineserver", "--kill"], check=False)


def run(corpus: Path, scratch: Path) -> Iterator[Row]:
    files = benchmark_set(corpus)
    small, medium, large = (folder_of(count, files, scratch) for count in (100, 1000, 5000))
    yield marks(large, scratch)
    yield two_cores(small, scratch)
    yield windows(medium, scratch)
    yield from finding([small, medium], scratch)
    yield from packs(files, scratch)
