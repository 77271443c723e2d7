"""The corpus's full Soccar matches, with every player's moments."""

import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow
import runback
from measure import benchmark_set
from numpy.typing import NDArray

Columns = dict[str, NDArray[Any]]
Moment = dict[str, Any]
SHORTEST_MATCH = 200 * 30  # frames of live play


def columns(replay: runback.Replay, name: str) -> Columns:
    table = pyarrow.table(replay.table(name))
    return {name: table[name].to_numpy() for name in table.column_names}


@dataclass
class Match:
    path: Path
    replay: runback.Replay
    danger: Columns
    moments: list[Moment]  # each with its player's `team`


def full_matches(corpus: Path, *, tuned_on: bool) -> list[Match]:
    """The kinds of moment were tuned on the benchmark set, and on none of the others."""
    warnings.filterwarnings("ignore", ".*(the goals are|has no frames)")
    matches = {}
    for path in sorted(corpus.glob("*.replay")):
        if (path in benchmark_set(corpus)) != tuned_on:
            continue
        replay = runback.read(path)
        assert isinstance(replay, runback.Replay)
        danger = columns(replay, "danger")
        if len(danger["frame"]) < SHORTEST_MATCH or np.isnan(danger["blue"].astype(float)).any():
            continue
        moments = [
            moment | {"team": player["team"]}
            for player in replay.info["players"]
            for moment in replay.find(player=f"id:{player['id']}")
        ]
        matches[replay.info["guid"] or path.name] = Match(path, replay, danger, moments)
    return list(matches.values())
