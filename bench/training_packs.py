"""How many plays become shots of the game's training packs, and whether each is still the play.

The check reads the written files, flies their balls in Python's RocketSim, and compares them with
the replay's own tables.
"""

import json
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import runback
from arena import games_meshes
from numpy.typing import NDArray
from real_moments import Columns, columns
from runback import sim

Json = dict[str, Any]
Floats = NDArray[np.float64]

TOUCHED_KINDS = ("scored", "missed", "save", "aerial")
KINDS = (*TOUCHED_KINDS, "conceded", "whiff")


@dataclass
class Miss:
    """How far a shot's ball is from the recorded one, just before the player's touch."""

    uu: float
    speed: float  # the difference of the velocities
    recorded_speed: float

    @property
    def is_same_play(self) -> bool:
        return self.uu <= 50 and self.speed <= max(100, 0.1 * self.recorded_speed)


@dataclass
class Conversion:
    kind: str
    reason: str | None
    miss: Miss | None = None
    unfitted: Miss | None = None  # of the recorded ball at the same start, without its spin
    idle_wins: bool | None = None
    best_wins: bool | None = None


def lines_of(program: Path, *arguments: object) -> list[Json]:
    command = [str(each) for each in (program, *arguments, "--json")]
    output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return [json.loads(line) for line in output.splitlines()]


def state_at(balls: Columns, row: int) -> Floats:
    return np.array([balls[name][row] for name in ("x", "y", "z", "vx", "vy", "vz")], dtype=float)


def miss_of(arena: Any, start: Floats, seconds: float, recorded: Floats) -> Miss:
    """`seconds` come from the frames' clock, which is a few ticks off, so those are searched."""
    simulator = sim.rocketsim()
    state = simulator.BallState()
    state.pos, state.vel = simulator.Vec(*start[:3]), simulator.Vec(*start[3:])
    arena.ball.set_state(state)
    searched = 12
    arena.step(max(0, round(seconds * 120) - searched // 2))
    misses = []
    for _ in range(searched):
        arena.step(1)
        ball = arena.ball.get_state()
        misses.append(
            Miss(
                float(np.linalg.norm(ball.pos.as_numpy() - recorded[:3])),
                float(np.linalg.norm(ball.vel.as_numpy() - recorded[3:])),
                float(np.linalg.norm(recorded[3:])),
            )
        )
    return min(misses, key=lambda miss: miss.uu + miss.speed / 3)


class Checker:
    def __init__(self, replay: runback.Replay, arena: Any) -> None:
        self.arena = arena
        self.balls = columns(replay, "balls")
        self.touches = columns(replay, "touches")

    def misses(self, player: Json, drill: Json, shot: Json) -> tuple[Miss, Miss]:
        """Of the shot, and of a shot that was not fitted."""
        own = self.touches["frame"][self.touches["player"] == player["id"]]
        touch = own[own <= drill["frame"] + 2][-1]
        touch = own[own >= touch - 6][0]
        row = np.flatnonzero((self.balls["frame"] < touch) & self.balls["recorded"])[-1]
        recorded = state_at(self.balls, row)

        turned = np.array([-1, -1, 1] * 2) if player["team"] == 1 else np.ones(6)
        stored = np.array(shot["ball_location"] + shot["ball_velocity"]) * turned
        times = self.balls["time"]
        start_time = times[np.searchsorted(self.balls["frame"], touch)] - drill["seconds"]
        start = int(np.searchsorted(times, start_time))
        return (
            miss_of(self.arena, stored, times[row] - start_time, recorded),
            miss_of(self.arena, state_at(self.balls, start), times[row] - times[start], recorded),
        )


def shots_in(program: Path, lines: list[Json], *, solves: bool) -> dict[str, list[Json]]:
    """By type, as they are read back from the files, with how they end when they are driven."""
    shots: dict[str, list[Json]] = {"Striker": [], "Goalie": []}
    for path in [line["training_pack"] for line in lines if "training_pack" in line]:
        [pack] = lines_of(program, "info", path)
        for driver in ("idle", "best") if solves else ("idle",):
            results = lines_of(program, "rehearse", path, "--driver", driver)
            for shot, result in zip(pack["shots"], results, strict=True):
                shot[driver] = result["success"]
        shots[pack["type"]] += pack["shots"]
    return shots


def conversions(
    program: Path, path: Path, kinds: Sequence[str], *, solves: bool = False
) -> Iterator[Conversion]:
    """Of every player's drills. `solves` lets the solver try the first player's."""
    replay = runback.read(path)
    assert isinstance(replay, runback.Replay)
    checker = Checker(replay, sim.soccar_arena(games_meshes()))
    for player in replay.info["players"]:
        for kind in kinds:
            with tempfile.TemporaryDirectory() as folder:
                choice = ["--player", f"id:{player['id']}", "--kind", kind]
                lines = lines_of(program, "scenario", path, *choice, "--training", "-o", folder)
                shots = shots_in(program, lines, solves=solves and player["id"] == 0)
            for drill in [drill for line in lines for drill in line.get("drills", [])]:
                conversion = Conversion(kind, drill["reason"])
                if not conversion.reason:
                    shot = shots[drill["type"]].pop(0)
                    conversion.idle_wins, conversion.best_wins = shot["idle"], shot.get("best")
                    if kind in TOUCHED_KINDS:
                        conversion.miss, conversion.unfitted = checker.misses(player, drill, shot)
                yield conversion


def report(program: Path, paths: Sequence[Path]) -> None:
    def count(answers: list[bool | None]) -> str:
        known = [answer for answer in answers if answer is not None]
        return f"{sum(known)} of {len(known)}" if known else ""

    everything = [each for path in paths for each in conversions(program, path, KINDS, solves=True)]
    print("| Kind | Become shots | Same ball | Same ball without the fit | Idle wins | Best wins |")
    print("|---|---|---|---|---|---|")
    for kind in KINDS:
        some = [each for each in everything if each.kind == kind]
        cells = [
            count([each.reason is None for each in some]),
            count([each.miss.is_same_play for each in some if each.miss]),
            count([each.unfitted.is_same_play for each in some if each.unfitted]),
            count([each.idle_wins for each in some]),
            count([each.best_wins for each in some]),
        ]
        print(f"| `{kind}` | {' | '.join(cells)} |")
    for (kind, reason), times in sorted(
        Counter((e.kind, e.reason) for e in everything if e.reason).items()
    ):
        print(f"{kind}: {times} times, {reason}")
