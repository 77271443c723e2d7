"""The Python package, beside subtr-actor-py."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import runback
import subtr_actor
from measure import Row, benchmark_set, growth, peak_megabytes, race

BALL_FEATURES = ["BallRigidBodyQuaternionVelocities", "SecondsRemaining"]
PLAYER_FEATURES = ["PlayerRigidBodyQuaternionVelocities", "PlayerBoost", "PlayerJump"]
FPS = 30


def our_rows(file: Path) -> int:
    replay = runback.read(file)
    assert isinstance(replay, runback.Replay)
    return len(replay.arrays(fps=FPS)["time"])


def peer_rows(file: Path) -> int:
    convert = subtr_actor.get_ndarray_with_info_from_replay_filepath
    return len(convert(str(file), BALL_FEATURES, PLAYER_FEATURES, FPS)[1])


def seconds_for(work: Callable[[Path], int], files: list[Path], threads: int = 1) -> float:
    with ThreadPoolExecutor(threads) as pool:
        start = time.perf_counter()
        list(pool.map(work, files))
        return time.perf_counter() - start


def dataset_memory(files: list[Path], scratch: Path) -> Row:
    folder = scratch / "replays"
    folder.mkdir()
    peaks = []
    for count in (100, 1000):
        for number in range(count):
            # Bytes after the body make each a different file with the same match.
            (folder / f"{number}.replay").write_bytes(
                files[number % len(files)].read_bytes() + bytes(number)
            )
        command = [sys.executable, "-m", "runback.dataset", "--fps", "5"]
        peaks.append(peak_megabytes([*command, folder, "-o", scratch / str(count)]))
    return growth("Memory for a dataset of 100 and 1,000 replays", "MB", *peaks)


def run(corpus: Path, scratch: Path) -> Iterator[Row]:
    files = benchmark_set(corpus)
    ours, peer = sum(map(our_rows, files)), sum(map(peer_rows, files))
    if not 0.7 < ours / peer < 1.05:  # the peer also samples countdowns and celebrations
        raise RuntimeError(f"runback made {ours} rows and its peer {peer}")
    yield race(
        "Replay to arrays, against subtr-actor-py",
        lambda: seconds_for(our_rows, files),
        lambda: seconds_for(peer_rows, files),
        in_chart="Replay to arrays (subtr-actor-py)",
    )
    yield race(
        "Arrays of 30 replays on two threads, against one",
        lambda: seconds_for(our_rows, files * 3, threads=2),
        lambda: seconds_for(our_rows, files * 3),
    )
    yield dataset_memory(files, scratch)
