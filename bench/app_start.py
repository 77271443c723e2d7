"""How long a player with many matches waits for the app."""

import contextlib
import json
import statistics
import struct
import subprocess
import time
import urllib.request
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from browser import chromium
from measure import RUNBACK, Command, Row, benchmark_set, json_lines

MATCHES = 3000
MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def section(data: bytes) -> bytes:
    """With its size and checksum, which is zlib's with the bits in the opposite order."""

    def mirrored(word: int) -> int:
        return int(f"{word:032b}"[::-1], 2)

    checksum = zlib.crc32(data.translate(MIRRORED_BYTES), mirrored(0x10340DFE) ^ 0xFFFFFFFF)
    return struct.pack("<II", len(data), mirrored(checksum)) + data


def as_another_match(replay: bytes, guid: str, number: int) -> bytes:
    """The guid can start at any bit of the stream."""
    start = 8 + struct.unpack_from("<I", replay)[0]
    body = replay[start + 8 :]
    old, new = (int.from_bytes(text.encode(), "little") for text in (guid, f"{number:032X}"))
    for shift in range(8):
        before, after = ((value << shift).to_bytes(33, "little")[1:-1] for value in (old, new))
        body = body.replace(before, after)
    return replay[:start] + section(body)


def distinct_matches(files: list[Path], folder: Path) -> None:
    """Copies would not do, since the app lists a match only once."""
    summaries = json_lines([RUNBACK, "info", "--json", *files])
    originals = [(Path(s["file"]).read_bytes(), s["guid"]) for s in summaries if s["guid"]]
    folder.mkdir()
    for number in range(MATCHES):
        replay, guid = originals[number % len(originals)]
        (folder / f"{number}.replay").write_bytes(as_another_match(replay, guid, number << 16))


@contextlib.contextmanager
def app(folder: Path, home: Path) -> Iterator[str]:
    command: Command = [RUNBACK, "app", "--no-open", folder]
    with subprocess.Popen(
        command, env={"HOME": home}, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            assert process.stdout is not None
            yield process.stdout.readline().decode().strip()
        finally:
            process.kill()


def call(address: str, name: str, **arguments: object) -> Any:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"{address}call/{name}", json.dumps(arguments).encode()) as response:
        return json.load(response)


def first_screen(folder: Path, scratch: Path) -> Row:
    """From the program's start to a list of matches in a browser that is already running."""
    times = []
    with chromium() as browser:
        for attempt in range(5):
            tab = browser.new_page()
            start = time.perf_counter()
            with app(folder, scratch / f"home-{attempt}") as address:
                tab.goto(f"{address}#matches")
                tab.wait_for_selector("a.match")
                times.append(time.perf_counter() - start)
            tab.close()
    title = f"The app's first start with {MATCHES:,} replays, until matches show"
    return Row(title, f"{statistics.median(times):.2f} s")


def second_start(folder: Path, home: Path) -> Row:
    with app(folder, home) as address:
        while call(address, "matches", **{"from": 1})["next"] < MATCHES:
            pass
    times = []
    for _ in range(7):
        start = time.perf_counter()
        with app(folder, home) as address:
            listed = call(address, "matches")["rows"]
            found = call(address, "moments", kinds="whiff", most=200)
            times.append(time.perf_counter() - start)
        assert len(listed) == found["searched"] == MATCHES
    title = "Its second start, until it has listed them all and answered a search"
    return Row(title, f"{statistics.median(times):.2f} s")


def run(corpus: Path, scratch: Path) -> Iterator[Row]:
    folder = scratch / "matches"
    distinct_matches(benchmark_set(corpus), folder)
    yield first_screen(folder, scratch)
    yield second_start(folder, scratch / "home")
