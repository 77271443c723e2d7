"""How long `Observer.update` takes, on every step of the real recordings."""

import sys
import time
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import runback
from measure import Row
from uoservice_peer import replies_in

ROUNDS = 3


def milliseconds(replies: list[bytes]) -> list[float]:
    observer = runback.Observer()
    times = []
    for reply in replies:
        start = time.perf_counter()
        observer.update(reply)
        times.append((time.perf_counter() - start) * 1e3)
    return times


def run(corpus: Path) -> Iterator[Row]:
    times: list[float] = []
    has_news: list[bool] = []
    for expected in corpus.glob("expected/*.json"):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            recording = runback.read(corpus / expected.stem)
        if recording.info["generation"] != "F2":
            continue
        replies = replies_in(corpus / expected.stem, recording.info["lost"][0]["from_step"])
        # The best round of each step leaves out what other programs took.
        times += [*np.min([milliseconds(replies) for _ in range(ROUNDS)], axis=0)]
        has_news += map(bool, replies)
    for steps, chosen in (("steps", np.array(times)), ("with news", np.array(times)[has_news])):
        yield Row(
            f"`Observer.update`, {len(chosen):,} {steps}: median, 99th percentile and slowest",
            "{:.3f}, {:.3f} and {:.3f} ms".format(*np.percentile(chosen, [50, 99, 100])),
        )


if __name__ == "__main__":
    print(*run(Path(sys.argv[1])), sep="\n")
