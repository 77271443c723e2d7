"""UoService recordings, beside mpyq and Google's protobuf."""

import time
from collections.abc import Iterator
from pathlib import Path

import mpyq
import uoservice_observer
from measure import RUNBACK, Row, growth, in_process, peak_megabytes, race, require_equal
from uoservice_peer import read_stream

T1_STREAMS = [
    ("playerObjectLen", "playerObject", "Player"),
    ("worldItemLen", "worldItems", "Items"),
    ("worldMobileLen", "worldMobiles", "Mobiles"),
    ("popupMenuLen", "popupMenu", "Menu"),
    ("clilocDataLen", "clilocData", "Clilocs"),
    ("playerStatusLen", "playerStatus", "Status"),
    ("playerSkillListLen", "playerSkillList", "Skills"),
]


def bare_loop(file: Path) -> tuple[float, int]:
    """The best seconds of a few rounds, and the number of steps. It builds no state."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        archive = mpyq.MPQArchive(str(file))
        for lengths, data, message in T1_STREAMS:
            stream = read_stream(
                archive, f"replay.metadata.{lengths}", f"replay.data.{data}", message
            )
            steps = sum(1 for _ in stream)
        times.append(time.perf_counter() - start)
    return min(times), steps


def long_recordings(scratch: Path) -> Iterator[Row]:
    files = [scratch / "100000.uoreplay", scratch / "1000000.uoreplay"]
    for file in files:
        in_process("write_long_recording", [file])
    slowest = float(in_process("seek", files[1:])[1]) * 1e3
    yield Row("Slowest of 2,000 seeks in 1,000,000 steps", f"{slowest:.3f} ms")
    times = (in_process("final_state", [file])[0] * 1e3 for file in files)
    yield growth("Time to open 100,000 and 1,000,000 steps", "ms", *times)
    yield growth(
        "Memory to open them", "MB", *(peak_megabytes([RUNBACK, "check", file]) for file in files)
    )


def run(corpus: Path, scratch: Path) -> Iterator[Row]:
    tutorial = corpus / "kimbring2-2023-6-29-17-35-47.uoreplay"
    require_equal("steps", int(in_process("final_state", [tutorial])[1]), bare_loop(tutorial)[1])
    yield race(
        "A recording's last state, against mpyq and protobuf",
        lambda: in_process("final_state", [tutorial])[0],
        lambda: bare_loop(tutorial)[0],
        in_chart="Open a UoService recording (mpyq, protobuf)",
    )
    files = [corpus / expected.stem for expected in corpus.glob("expected/*.json")]
    peak = max(peak_megabytes([RUNBACK, "state", "--json", file]) for file in files)
    yield Row("Most memory for `state` on a real recording", f"{peak:.1f} MB")
    yield from uoservice_observer.run(corpus)
    yield from long_recordings(scratch)
