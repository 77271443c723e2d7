"""How well RocketSim, given our state and our inputs, arrives at our state 30 ticks later."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa
import runback
from arena import games_meshes
from numpy.typing import NDArray
from runback import sim

TICKS = 30
INPUTS = ["throttle", "steer", "pitch_input", "yaw_input", "roll_input", "jump_input"]
INPUTS += ["boosting", "handbrake"]
KINDS = ["air", "floor", "jump", "flip", "wall", "touch"]

Columns = dict[str, NDArray[Any]]
Fault = Callable[[NDArray[Any]], NDArray[Any]]


@dataclass
class Errors:
    uu: list[float] = field(default_factory=list)
    degrees: list[float] = field(default_factory=list)


def columns_of(replay: runback.Replay, name: str) -> Columns:
    table = pa.table(replay.table(name, fps=120, live=True))
    return {column: table[column].to_numpy() for column in table.column_names}


def stacked(columns: Columns, names: str | list[str]) -> NDArray[Any]:
    names = names.split() if isinstance(names, str) else names
    return np.stack([columns[name] for name in names], axis=1).astype(float)


def by_player(cars: Columns) -> dict[int, Columns]:
    return {
        int(player): {name: values[cars["player"] == player] for name, values in cars.items()}
        for player in np.unique(cars["player"])
    }


def distances(place: NDArray[Any], ticks: NDArray[Any], other: Columns) -> NDArray[Any]:
    rows = np.searchsorted(other["tick"], ticks).clip(max=len(other["tick"]) - 1)
    apart = np.linalg.norm(stacked(other, "x y z")[rows] - place, axis=1)
    return np.where(other["tick"][rows] == ticks, apart, np.inf)


def starts_by_kind(car: Columns, others: list[Columns], ball: Columns) -> dict[str, NDArray[Any]]:
    def always(condition: NDArray[Any]) -> NDArray[Any]:
        windows = np.lib.stride_tricks.sliding_window_view(condition, TICKS + 1)
        return np.asarray(windows.all(axis=1))

    place, ticks = stacked(car, "x y z"), car["tick"]
    x, y, z = np.abs(place).T
    usable = ticks[TICKS:] - ticks[:-TICKS] == TICKS
    for other in others:
        usable &= always(distances(place, ticks, other) > 250)
    to_ball = distances(place, ticks, ball)
    alone = usable & always(to_ball > 250)
    inside = always((x < 3600) & (y < 4700) & (x + y < 7400) & (z < 1750))
    flips = ~always(~car["flipping"])
    presses = ~always(~car["jump_input"])
    plain = alone & ~flips & ~presses
    begins = np.flatnonzero(np.diff(ball["vx"]) ** 2 + np.diff(ball["vy"]) ** 2 > 500**2)
    hits = np.isin(ticks, ball["tick"][begins]) & (to_ball < 200)
    return {
        "air": plain & inside & always(z > 100),
        "floor": plain & inside & always(car["on_ground"] & (z < 20)),
        "jump": alone & inside & presses & ~flips & car["on_ground"][:-TICKS],
        "flip": alone & inside & flips,
        "wall": plain & always(car["on_ground"] & (z > 40)),
        "touch": usable & hits[TICKS // 2 : -TICKS // 2],
    }


def angle_to(quaternion: NDArray[Any], rotation: Any) -> float:
    x, y, z, w = quaternion
    axes = [
        [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
        [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
        [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
    ]
    cosine = (float((np.array(axes) * rotation.as_numpy().reshape(3, 3)).sum()) - 1) / 2
    return math.degrees(math.acos(max(-1, min(1, cosine))))


def rollouts(
    replay: runback.Replay, count: int, fault: Fault = lambda inputs: inputs
) -> Iterator[tuple[str, float, float]]:
    """The kind, uu and degrees of `count` tries for each player and kind, spread over the match."""
    arena = sim.soccar_arena(games_meshes())
    cars, ball = by_player(columns_of(replay, "cars")), columns_of(replay, "balls")
    for player, car in cars.items():
        others = [other for other in cars.values() if other is not car]
        inputs = fault(stacked(car, INPUTS))
        place, rotation = stacked(car, "x y z"), stacked(car, "qx qy qz qw")
        for kind, fits in starts_by_kind(car, others, ball).items():
            starts = np.flatnonzero(fits)
            for start in starts[:: max(1, len(starts) // count)][:count]:
                driven = sim.load(arena, replay, time=int(car["tick"][start]) / 120)[player]
                for action in inputs[start : start + TICKS]:
                    driven.set_controls(sim.controls_of(action))
                    arena.step(1)
                state, end = driven.get_state(), start + TICKS
                error = math.dist(state.pos.as_tuple(), place[end])
                yield kind, error, angle_to(rotation[end], state.rot_mat)


def errors_by_kind(tries: Iterator[tuple[str, float, float]]) -> dict[str, Errors]:
    errors = {kind: Errors() for kind in KINDS}
    for kind, uu, degrees in tries:
        errors[kind].uu.append(uu)
        errors[kind].degrees.append(degrees)
    return errors


def step_errors(replay: runback.Replay) -> NDArray[Any]:
    """How far each step of each car is from its velocity, in uu/s."""
    errors = []
    for car in by_player(columns_of(replay, "cars")).values():
        steps = np.diff(stacked(car, "x y z"), axis=0) * 120 - stacked(car, "vx vy vz")[1:]
        errors.append(np.linalg.norm(steps, axis=1)[np.diff(car["tick"]) == 1])
    return np.concatenate(errors)
