"""What RLGym's lookup table loses: RocketSim drives on with each kind of action for 30 ticks.

Usage: python lookup_actions.py REPLAY...
"""

import math
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
import runback
from arena import games_meshes
from numpy.typing import NDArray
from rlgym.rocket_league.action_parsers import LookupTableAction
from rollouts import (
    INPUTS,
    KINDS,
    TICKS,
    Errors,
    angle_to,
    by_player,
    columns_of,
    stacked,
    starts_by_kind,
)
from runback import sim
from runback.rlgym import nearest_actions

TICK_SKIP = 8
TABLE = LookupTableAction.make_lookup_table()
EVERY_TICK = "Our controls on every tick"
HELD = "Our controls, held for 8 ticks"
NEAREST = "The nearest action"
PLAIN = "The row at the least plain distance"
BROKEN = "The nearest action of 10 s earlier"


def held_controls(arrays: runback.Arrays) -> dict[str, NDArray[Any]]:
    controls, nearest = arrays["controls"], TABLE[nearest_actions(arrays)]
    plain = ((TABLE**2).sum(axis=1) - 2 * controls @ TABLE.T).argmin(axis=-1)
    broken = np.roll(nearest, 1200 // TICK_SKIP, axis=0)
    return {HELD: controls, NEAREST: nearest, PLAIN: TABLE[plain], BROKEN: broken}


def measure(replays: Iterable[runback.Replay], count: int) -> dict[str, dict[str, Errors]]:
    """By way of driving and by kind, from the same `count` starts for each player and kind."""
    arena = sim.soccar_arena(games_meshes())
    errors: dict[str, dict[str, Errors]] = defaultdict(lambda: defaultdict(Errors))
    for replay in replays:
        arrays = replay.arrays(fps=120 / TICK_SKIP, team_size=4, controls=True)
        held, ticks = held_controls(arrays), np.round(arrays["time"] * 120)
        cars, ball = by_player(columns_of(replay, "cars")), columns_of(replay, "balls")
        for player, car in cars.items():
            others = [other for other in cars.values() if other is not car]
            inputs = stacked(car, INPUTS)
            place, rotation = stacked(car, "x y z"), stacked(car, "qx qy qz qw")
            for kind, fits in starts_by_kind(car, others, ball).items():
                starts = np.flatnonzero(fits & np.isin(car["tick"][:-TICKS], ticks))
                for start in starts[:: max(1, len(starts) // count)][:count]:
                    tick, end = int(car["tick"][start]), start + TICKS
                    rows = np.searchsorted(ticks, tick) + np.arange(TICKS) // TICK_SKIP
                    slot = arrays["player"][rows[0]].tolist().index(player)
                    ways = {name: each[rows, slot] for name, each in held.items()}
                    for name, actions in ({EVERY_TICK: inputs[start:end]} | ways).items():
                        driven = sim.load(arena, replay, time=tick / 120)[player]
                        for action in actions.tolist():
                            driven.set_controls(sim.controls_of(action))
                            arena.step(1)
                        state, found = driven.get_state(), errors[name][kind]
                        found.uu.append(math.dist(state.pos.as_tuple(), place[end]))
                        found.degrees.append(angle_to(rotation[end], state.rot_mat))
    return errors


def report(replays: Iterable[runback.Replay]) -> None:
    errors = measure(replays, 10)
    kinds = [f"{kind} ({len(errors[NEAREST][kind].uu)})" for kind in KINDS]
    print("| Median uu, degrees |", " | ".join(kinds), "| All, 90th percentile |")
    print("|---" * (len(KINDS) + 2) + "|")
    for name, by_kind in errors.items():
        pairs = [np.array([by_kind[kind].uu, by_kind[kind].degrees]) for kind in KINDS]
        cells = [np.median(pair, axis=1) for pair in pairs]
        cells.append(np.percentile(np.hstack(pairs), 90, axis=1))
        print(f"| {name} |", " | ".join("{:.1f}, {:.1f}".format(*cell) for cell in cells), "|")


if __name__ == "__main__":
    warnings.filterwarnings("ignore", ".*the goals are")
    report(each for each in map(runback.read, sys.argv[1:]) if isinstance(each, runback.Replay))
