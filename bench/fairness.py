"""Whether drills are fair: doing nothing fails, the old mistake fails, and good play wins."""

import bisect
import itertools
import math
import os
import random
import statistics
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bots
import runback
from runback.practice import rehearse

Json = dict[str, Any]

DECISIONS = {"overcommit", "double-commit", "beaten", "whiff", "giveaway", "own-goal"}
MISTAKES = DECISIONS | {"conceded", "missed", "no-boost", "open-net", "demolished"}


@dataclass
class Drill:
    scenario: Json
    moment: Json
    own_moments: list[Json]  # all of that player's

    @property
    def kind(self) -> str:
        return str(self.scenario["drill"]["kind"])

    @property
    def is_mistake(self) -> bool:
        return self.kind in MISTAKES or self.moment["result"] == "lost"

    @property
    def start(self) -> float:
        return float(self.scenario["takeover"]["time"])

    @property
    def seconds_to_moment(self) -> float:
        return float(self.scenario["focus"]["time"]) - self.start

    @property
    def starting_speed(self) -> float:
        frame = min(self.scenario["frames"], key=lambda each: abs(each["time"] - self.start))
        player = self.scenario["focus"]["player"]
        return max(math.hypot(*car["velocity"]) for car in frame["cars"] if car["player"] == player)

    @property
    def starts_after_mistake(self) -> bool:
        """Of a goal against: whether the player's last mistake before it is already made."""
        start = min(self.scenario["frames"], key=lambda each: abs(each["time"] - self.start))
        five_seconds = 150
        mistakes = [
            other["frame"]
            for other in self.own_moments
            if other["kind"] in DECISIONS or (other["kind"], other["result"]) == ("fifty", "lost")
            if 0 <= self.moment["frame"] - other["frame"] < five_seconds
        ]
        return bool(mistakes) and max(mistakes) <= start["frame"]


def drills_in(paths: Iterable[Path], seed: int) -> list[Drill]:
    """All the drills of one player of each match."""
    dice = random.Random(seed)
    drills = []
    for path in paths:
        replay = runback.read(path)
        assert isinstance(replay, runback.Replay)
        player = f"id:{dice.choice(replay.info['players'])['id']}"
        moments = replay.find(player=player)
        for kind in sorted({moment["kind"] for moment in moments} - {"mark"}):
            of_kind = [moment for moment in moments if moment["kind"] == kind]
            scenarios = replay.scenarios(kind=kind, player=player)
            drills += [Drill(*pair, moments) for pair in zip(scenarios, of_kind, strict=True)]
    return drills


def rehearsed(program: Path, folder: Path, drills: Sequence[Drill], driver: str) -> list[Json]:
    scenarios = [drill.scenario for drill in drills]
    return bots.rehearsed(program, folder, scenarios, "--driver", driver)


def player_of(controls: list[list[float]]) -> Callable[[Any, Any], list[float]]:
    """A driver for Python's RocketSim that presses these rows, whatever happens."""
    ticks = itertools.count()
    firsts = [row[0] for row in controls]
    return lambda arena, car: controls[bisect.bisect_right(firsts, next(ticks)) - 1][1:]


def faults(program: Path, folder: Path, drills: Sequence[Drill]) -> dict[str, list[bool]]:
    """For each fault, whether each drill that could have it does."""
    idle = rehearsed(program, folder, drills, "idle")
    again = list(zip(drills, rehearsed(program, folder, drills, "recorded"), strict=True))
    found = {"An idle car succeeds": [line["success"] for line in idle]}
    for kind in ("giveaway", "whiff"):
        found[f"The recorded {kind} succeeds"] = [
            line["success"] for drill, line in again if drill.kind == kind
        ]
    found["Any recorded mistake succeeds"] = [
        line["success"] for drill, line in again if drill.is_mistake
    ]
    found["A set-up touch wins a whiff or an aerial"] = [
        line["success"] and line["hit"] < drill.seconds_to_moment - 0.5
        for drill, line in again
        if drill.kind in ("whiff", "aerial")
    ]
    found["A goal against starts after the mistake"] = [
        drill.starts_after_mistake for drill in drills if drill.kind == "conceded"
    ]
    found["The first touch is due within 1.5 s"] = [
        line["recorded_touch"] < 1.5 for line in idle if line["recorded_touch"] is not None
    ]
    found["A start above 1,400 uu/s has under 1 s of lead-in"] = [
        drill.start - drill.scenario["frames"][0]["time"] < 1
        for drill in drills
        if drill.starting_speed > 1_400
    ]
    return found


def solved(program: Path, folder: Path, drills: Sequence[Drill]) -> list[Json]:
    """With `search_seconds` of processor time, which include starting up and reading the drill."""

    def seconds_used() -> float:
        return os.times().children_user + os.times().children_system

    lines = []
    for drill in drills:
        began = seconds_used()
        (line,) = rehearsed(program, folder, [drill], "best")
        lines.append(line | {"search_seconds": seconds_used() - began})
    return lines


def report(program: Path, folder: Path, paths: Sequence[Path], each: int = 60) -> None:
    def row(what: str, answers: list[bool]) -> None:
        print(f"| {what} | {sum(answers)} of {len(answers)} |", flush=True)

    def sample(wanted: Callable[[Drill], bool]) -> list[Drill]:
        some = list(filter(wanted, drills))
        return random.Random(27).sample(some, min(each, len(some)))

    print("| Fairness | Result |\n|---|---|")
    drills = drills_in(paths, seed=27)
    for what, answers in faults(program, folder, drills).items():
        row(what, answers)

    samples = {
        "`scored`": sample(lambda drill: drill.kind == "scored"),
        "a mistake": sample(lambda drill: drill.is_mistake),
        "`conceded`": sample(lambda drill: drill.kind == "conceded"),
    }
    lines = {name: solved(program, folder, some) for name, some in samples.items()}
    for name in samples:
        row(f"`best` wins {name}", [line["success"] for line in lines[name]])
    row("`best` cannot reach a goal against", [n["touch"] is None for n in lines["`conceded`"]])
    pairs = [pair for name in samples for pair in zip(samples[name], lines[name], strict=True)]
    row(
        "Its controls win again in Python's RocketSim, with the game's meshes",
        [
            rehearse(drill.scenario, player_of(line["controls"]))["success"]
            for drill, line in pairs
            if line["success"]
        ],
    )
    seconds = statistics.median(line["search_seconds"] for _, line in pairs)
    print(f"| The median search | {seconds:.1f} s |")
