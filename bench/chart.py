"""Draws the speed of each task beside its peer's."""

from collections.abc import Iterable
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure
from measure import Row


def draw(rows: Iterable[Row], path: Path) -> None:
    bars = sorted((row.speed[1], row.in_chart) for row in rows if row.speed and row.in_chart)
    speeds, labels = zip(*bars, strict=True)
    figure = Figure(figsize=(8, 0.8 + 0.36 * len(bars)), layout="constrained")
    axes = figure.subplots()
    axes.barh(labels, speeds, color="#2f6fde")
    for place, speed in enumerate(speeds):
        axes.text(max(speed, 1) + 0.2, place, f"{speed:.1f}", verticalalignment="center")
    axes.axvline(1, color="#e8833a", label="the peer")
    axes.set_xlabel("Times as fast as the peer, on one thread")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    # The same figures then give the same small file.
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "runback"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
