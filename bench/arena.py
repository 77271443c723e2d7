"""Our arena against two kinds of evidence: recorded bounces, and the game's own meshes.

RocketSim takes its meshes once for a process, so each arena gets a process of its own.
"""

import json
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import runback
from numpy.typing import NDArray
from runback import _core, sim
from runback._meshes import rlgyms_meshes

Floats: TypeAlias = NDArray[np.float64]
BALL, GRAVITY = 91.25, np.array([0, 0, -650.0])
SIDE, BACK, SLANT, CEILING = 4096, 5120, 8064, 2048
FRAME = "A post or the crossbar"
MOTION = ("x", "y", "z", "vx", "vy", "vz", "wx", "wy", "wz")


def games_meshes() -> Path:
    folder = rlgyms_meshes()
    assert folder is not None
    return folder


def bounces_in(replay: runback.Replay) -> Iterator[tuple[Floats, Floats]]:
    """The ball's last record before each bounce with no car near, and its centre at the bounce."""
    balls = pa.table(replay.table("balls", live=True)).to_pandas().query("recorded")
    cars = pa.table(replay.table("cars", live=True)).to_pandas()
    near = cars.merge(balls, on="frame", suffixes=("", "_"))
    apart = near[["x", "y", "z"]].to_numpy() - near[["x_", "y_", "z_"]].to_numpy()
    is_clear = ~balls["frame"].isin(near["frame"][np.linalg.norm(apart, axis=1) < 350]).to_numpy()
    states, ticks = balls[list(MOTION)].to_numpy(float), balls["tick"].to_numpy(float)
    seconds = np.diff(ticks) / 120
    change = np.diff(states[:, 3:6], axis=0) - seconds[:, None] * GRAVITY
    is_bounce = (np.linalg.norm(change, axis=1) > 250) & (seconds > 0) & (seconds < 0.15)
    for row in np.flatnonzero(is_bounce & is_clear[1:] & is_clear[:-1]):
        times = np.linspace(0, seconds[row], 40)[:, None]
        forwards, backwards = (
            state[:3] + state[3:6] * elapsed + GRAVITY * elapsed**2 / 2
            for state, elapsed in ((states[row], times), (states[row + 1], times - seconds[row]))
        )
        gaps = np.linalg.norm(forwards - backwards, axis=1)
        if gaps.min() < 12:
            # A ball sinks in for half a tick, on average, before it bounces.
            normal = change[row] / np.linalg.norm(change[row])
            sunk = max(0.0, -float(states[row, 3:6] @ normal)) / 240
            yield states[row], forwards[gaps.argmin()] + normal * sunk


def recorded_bounces(replays: Iterable[runback.Replay]) -> tuple[Floats, Floats]:
    def is_standard(info: dict[str, Any]) -> bool:
        return (info["mode"], info["arena"], info["mutators"]) == ("soccar", "standard", [])

    found = [each for one in replays if is_standard(one.info) for each in bounces_in(one)]
    return np.array([state for state, _ in found]), np.abs([centre for _, centre in found])


def inside_curve(one: Floats, other: Floats, radius: float) -> Floats:
    """From a curve of eight facets that joins two surfaces, given the distances from those."""
    angles = (np.arange(8)[:, None] + 0.5) * math.pi / 16
    reach = (radius - one) * np.cos(angles) + (radius - other) * np.sin(angles)
    return np.asarray(radius * math.cos(math.pi / 32) - reach.max(axis=0))


def fits(centres: Floats) -> Iterator[tuple[str, int, float]]:
    """Each dimension, the number of bounces that tell it, and the value that suits them best."""
    x, y, z = centres.T
    # Bounces on the flat floor tell how far from any surface a centre is found.
    radius = np.median(z[(x < 3000) & (y < 4000) & (z < 200)])
    side, back, slant, top = SIDE - x, BACK - y, (SLANT - x - y) / math.sqrt(2), CEILING - z
    wall = np.minimum.reduce([side, back, slant])

    def on_curve(one: Floats, other: Floats, most: float) -> NDArray[np.bool_]:
        return np.asarray((np.minimum(one, other) > BALL + 6) & (np.maximum(one, other) < most))

    def round_corner(one: Floats, other: Floats, curve: float) -> Floats:
        a, b = curve - one, curve - other
        return np.asarray(curve - np.sqrt(2 * (a**2 + b**2 - math.sqrt(2) * a * b)))

    def past_edge(apart: Floats) -> Floats:
        return np.asarray(np.hypot(apart + 8, np.maximum(back + 8, 0)) - 8)

    upright, at_goal = (z > 300) & (z < 1500), (back < 60) & (back > -150)
    dimensions: list[tuple[str, NDArray[np.bool_], Callable[[float], Floats]]] = [
        ("Side ramp", (y < 3500) & on_curve(side, z, 220), lambda r: inside_curve(side, z, r)),
        (
            "Corner ramp",
            (x > 3200) & (y > 4000) & on_curve(slant, z, 220),
            lambda r: inside_curve(slant, z, r),
        ),
        (
            "Back ramp",
            (x > 1400) & (x < 2600) & on_curve(back, z, 150),
            lambda r: inside_curve(back, z, r),
        ),
        (
            "Ceiling curve",
            ((y < 3500) | (x < 2600)) & on_curve(wall, top, 450),
            lambda r: inside_curve(wall, top, r),
        ),
        (
            "Side corner",
            upright & on_curve(side, slant, 260),
            lambda r: round_corner(side, slant, r),
        ),
        (
            "Back corner",
            upright & on_curve(back, slant, 260),
            lambda r: round_corner(back, slant, r),
        ),
        ("Post", at_goal & (x > 700) & (z > 130) & (z < 520), lambda post: past_edge(post - x)),
        ("Crossbar", at_goal & (x < 750) & (z > 450), lambda bar: past_edge(bar - z)),
    ]
    for name, is_there, distance in dimensions:
        values = np.arange(100.0, 1200.0)
        misses = [np.median(abs(distance(value)[is_there] - radius)) for value in values]
        yield name, int(is_there.sum()), float(values[np.argmin(misses)])


def places_of(centres: Floats) -> dict[str, NDArray[np.bool_]]:
    x, y, z = centres.T
    wall = np.minimum.reduce([SIDE - x, BACK - y, (SLANT - x - y) / math.sqrt(2)])
    at_goal = (x < 960) & (z < 700) & (abs(y - BACK) < 130) & ((x > 780) | (z > 520))
    on_ramp = ~at_goal & (y < BACK) & (wall < 250) & (z < 250) & (np.minimum(wall, z) > BALL + 3)
    return {
        "A corner": (x > 2650) & (y > 3600) & (z > 250) & (z < 1500) & (wall < 200),
        "A ramp": on_ramp,
        FRAME: at_goal,
        "The ceiling's curve": (z > 1550)
        & (wall < 500)
        & (np.minimum(wall, CEILING - z) > BALL + 3),
    }


def shots_at_the_frame(count: int) -> tuple[Floats, Floats]:
    """Made-up bounces, since few are recorded there: balls 0.05 s from a post or the crossbar."""
    dice = np.random.default_rng(1)
    across, along = dice.uniform(-80, 60, count), dice.uniform(0, 1, count)
    is_post = np.arange(count) % 2 == 0
    x = np.where(is_post, 896 + across, 790 * along)
    z = np.where(is_post, 100 + 440 * along, 640 + across)
    centres = np.column_stack([x, np.full(count, BACK - BALL), z])
    velocities = dice.uniform([-1200, 800, -500], [1200, 3000, 700], (count, 3))
    return np.hstack([centres - velocities * 0.05, velocities, np.zeros((count, 3))]), centres


def fly(meshes: Path, states: Floats) -> Floats:
    """Where each ball is a second after its bounce."""
    command = [sys.executable, __file__, str(meshes)]
    environment = {"PYTHONPATH": ":".join(sys.path)}
    output = subprocess.check_output(
        command, input=json.dumps(states.tolist()), text=True, env=environment
    )
    return np.array(json.loads(output.splitlines()[-1]))


def fly_here(meshes: str) -> None:
    library = sim.rocketsim()
    library.init(meshes)
    arena = library.Arena(library.GameMode.SOCCAR)
    ends = []
    for numbers in json.load(sys.stdin):
        state = library.BallState()
        state.pos, state.vel, state.ang_vel = (library.Vec(*numbers[i : i + 3]) for i in (0, 3, 6))
        arena.ball.set_state(state)
        arena.step(126)
        ends.append(arena.ball.get_state().pos.as_tuple())
    print(json.dumps(ends))


def errors_by_place(mesh: bytes, states: Floats, centres: Floats) -> dict[str, Floats]:
    """How far this mesh puts each ball from where the game's meshes put it."""
    places = places_of(centres)
    wanted = np.logical_or.reduce(list(places.values()))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "soccar").mkdir()
        Path(folder, "soccar/arena.cmf").write_bytes(mesh)
        apart = fly(Path(folder), states[wanted]) - fly(games_meshes(), states[wanted])
    return {name: np.linalg.norm(apart, axis=1)[there[wanted]] for name, there in places.items()}


def report(replays: Iterable[runback.Replay]) -> None:
    states, centres = recorded_bounces(replays)
    print("| Dimension | Bounces | Best fit, uu |\n|---|---|---|")
    for name, count, value in fits(centres):
        print(f"| {name} | {count} | {value:.0f} |")
    print("\n| The ball hits | Bounces | Median, uu | 90th percentile |\n|---|---|---|---|")
    by_place = errors_by_place(_core.arena_mesh(), states, centres)
    made_up = errors_by_place(_core.arena_mesh(), *shots_at_the_frame(1000))
    by_place["A post or the crossbar, with made-up shots"] = made_up[FRAME]
    for name, errors in by_place.items():
        median, high = np.percentile(errors, [50, 90])
        print(f"| {name} | {len(errors)} | {median:.1f} | {high:.0f} |")


if __name__ == "__main__":
    fly_here(sys.argv[1])
