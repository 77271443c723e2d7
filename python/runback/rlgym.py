"""Replays as RLGym v2's game states, discrete actions and start states. See docs/rehearsal.md."""

import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

from runback import _core, sim
from runback._arguments import checked
from runback._common import AnyPath, Arrays, Json, parsed, warn_of
from runback._drills import read_pack
from runback._lookup import nearest_rows
from runback._read import read
from runback._rocket_league import Replay, read_scenario

try:
    from rlgym.api import StateMutator
    from rlgym.rocket_league import common_values
    from rlgym.rocket_league.action_parsers import LookupTableAction
    from rlgym.rocket_league.api import Car, GameConfig, GameState, PhysicsObject
except ImportError as error:
    raise ImportError(
        'runback.rlgym needs RLGym: run `pip install ".[rlgym]"` in runback\'s checkout, and from '
        "Python 3.13 on also `pip install --no-deps rlgym-api rlgym-rocket-league`"
    ) from error

__all__ = ["ReplayMutator", "Step", "game_state", "nearest_actions", "steps"]

TICKS_PER_SECOND = 120
SHORTEST_BOOST_SECONDS = 0.1


@dataclass(frozen=True)
class Step:
    """A state, and what its drivers did next. The agents are the players' ids."""

    state: GameState
    controls: dict[int, NDArray[np.float32]]
    """RLGym's eight numbers, for each agent whose controls are known."""
    actions: dict[int, int]
    """The nearest row of the lookup table, for the same agents."""
    episode: int
    time: float


@checked
def game_state(
    source: Replay | dict[str, Any], *, frame: int | None = None, time: float | None = None
) -> GameState:
    """One moment, whose agents are the players' ids. The arguments are `sim.start_state`'s."""
    start = sim.start_state(source, frame=frame, time=time)
    require_soccar(source)
    warn_of(sim.mutator_warnings(source))
    return state_of(start)


def nearest_actions(arrays: Arrays, table: ArrayLike | None = None) -> NDArray[np.int64]:
    """For `Replay.arrays(controls=True)`, the nearest row of the table, or -1 where it is masked.

    The table is by default that of RLGym's `LookupTableAction`.
    """
    rows = LookupTableAction.make_lookup_table() if table is None else table
    return nearest_rows(arrays, np.array(rows, float))


@checked
def steps(replay: Replay, *, tick_skip: int = 8) -> Iterator[Step]:
    """The live play, as a bot sees it that acts once in `tick_skip` ticks."""
    if not 1 <= tick_skip <= TICKS_PER_SECOND:
        raise _core.Error(f"tick_skip must be from 1 to {TICKS_PER_SECOND}")
    require_soccar(replay)
    warn_of(sim.mutator_warnings(replay))
    return steps_in(replay, samples_of(replay, TICKS_PER_SECOND / tick_skip, controls=True))


class ReplayMutator(StateMutator):  # type: ignore[misc]
    """Starts each episode at a random moment of human play.

    A source is a replay, a scenario, a pack, or the path of one. A replay gives a moment for each
    `every` seconds of live play, and a drill gives its takeover. If an earlier mutator has made
    the cars, they keep their ids, and the moment has teams of the same sizes.
    """

    def __init__(
        self,
        sources: Replay | Json | AnyPath | Iterable[Replay | Json | AnyPath],
        *,
        every: float = 1,
        seed: int | None = None,
    ) -> None:
        if not every >= 1 / TICKS_PER_SECOND:
            raise _core.Error("every must be at least one tick, which is 1/120 s")
        self._chance = random.Random(seed)
        # As text, which is small and can be sent to other processes.
        self._starts: dict[tuple[int, int], list[str]] = defaultdict(list)
        several = [sources] if isinstance(sources, Replay | dict | str | PathLike) else sources
        for source in several:
            for start in starts_in(source, every):
                if start["ball"] is not None and not is_goal(start["ball"]["location"]):
                    sizes = team_sizes(car["team"] for car in cars_in(start))
                    self._starts[sizes].append(json.dumps(start))
        if not self._starts:
            raise _core.Error("the sources have no moment of Soccar to start from")

    def __len__(self) -> int:
        return sum(map(len, self._starts.values()))

    def apply(self, state: GameState, shared_info: dict[str, Any]) -> None:
        """Leaves the moment in `shared_info["start"]`, as `sim.start_state` gives it."""
        if state.cars:
            sizes = team_sizes(car.team_num for car in state.cars.values())
            if sizes not in self._starts:
                raise _core.Error("the sources have no moment of {}v{}".format(*sizes))
        else:
            counts = [len(starts) for starts in self._starts.values()]
            (sizes,) = self._chance.choices(list(self._starts), counts)
        start = shared_info["start"] = parsed(self._chance.choice(self._starts[sizes]))
        chosen = state_of(start)
        state.ball, state.boost_pad_timers = chosen.ball, chosen.boost_pad_timers
        for team, colour in enumerate(("blue", "orange")):
            cars = [car for car in chosen.cars.values() if car.team_num == team]
            agents = [agent for agent, car in state.cars.items() if car.team_num == team]
            names = agents or [f"{colour}-{number}" for number in range(len(cars))]
            state.cars.update(zip(names, cars, strict=True))


def require_soccar(source: Replay | Json) -> None:
    if reason := sim.other_game(source):
        raise _core.Error(f"RLGym plays Soccar in the standard arena, and this is {reason}")


def samples_of(replay: Replay, fps: float, *, controls: bool = False) -> Arrays:
    # A player can change teams, so either team may need a slot for everyone.
    return replay.arrays(fps=fps, team_size=max(1, len(replay.info["players"])), controls=controls)


def moments_in(replay: Replay, arrays: Arrays) -> Iterator[tuple[int, Json]]:
    """The samples that have a ball and a car, each with its row."""
    for row in np.flatnonzero((arrays["player"] >= 0).any(axis=1)).tolist():
        start = sim.start_state(replay, time=arrays["time"][row])
        if start["ball"] is not None:
            yield row, start


def steps_in(replay: Replay, arrays: Arrays) -> Iterator[Step]:
    actions = nearest_actions(arrays)
    touches = pa.table(replay.table("touches"))
    touchers, touch_times = touches["player"].to_pylist(), touches["time"].to_numpy()
    touches_until = np.searchsorted(touch_times, arrays["time"], side="right")
    for row, start in moments_in(replay, arrays):
        time = float(arrays["time"][row])
        state = state_of(start)
        state.tick_count = round(time * TICKS_PER_SECOND)
        episode = int(arrays["episode"][row])
        if row > 0 and arrays["episode"][row - 1] == episode:
            for player in touchers[touches_until[row - 1] : touches_until[row]]:
                if player in state.cars:
                    state.cars[player].ball_touches += 1
        alive = {car["player"] for car in start["cars"]}
        slots = {
            player: slot
            for slot, player in enumerate(arrays["player"][row].tolist())
            if player in alive and actions[row, slot] >= 0
        }
        yield Step(
            state,
            {player: arrays["controls"][row, slot] for player, slot in slots.items()},
            {player: int(actions[row, slot]) for player, slot in slots.items()},
            episode,
            time,
        )


def starts_in(source: Replay | Json | AnyPath, every: float) -> Iterator[Json]:
    name = str(source) if isinstance(source, str | PathLike) else "a source"
    content = content_of(Path(source)) if isinstance(source, str | PathLike) else source
    if not isinstance(content, Replay | dict):
        raise _core.Error(f"{name} is not a Rocket League replay, a scenario or a pack")
    for each in content.get("drills", [content]) if isinstance(content, dict) else [content]:
        # A drill comes first, so that one that is not valid is refused as such.
        drill = [] if isinstance(each, Replay) else [sim.start_state(each)]
        if reason := sim.other_game(each):
            warn_of([f"{name}: left out, since it is {reason}"])
            continue
        warn_of(f"{name}: {text}" for text in sim.mutator_warnings(each))
        yield from drill
        if isinstance(each, Replay):
            yield from (start for _, start in moments_in(each, samples_of(each, 1 / every)))


def content_of(path: Path) -> object:
    suffix = path.suffix.lower()
    if suffix == ".runback":
        return read_pack(path)
    return read_scenario(path) if suffix == ".json" else read(path)


def team_sizes(teams: Iterable[int]) -> tuple[int, int]:
    counts = Counter(teams)
    return counts[0], counts[1]


def cars_in(start: Json) -> list[Json]:
    return sorted(start["cars"] + start["demolished"], key=lambda car: car["player"])


def is_goal(ball: list[float]) -> bool:
    return bool(abs(ball[1]) > common_values.GOAL_THRESHOLD)


def state_of(start: Json) -> GameState:
    if start["ball"] is None:
        raise _core.Error("there is no ball at that moment")
    state = GameState()
    state.tick_count = 0
    state.goal_scored = is_goal(start["ball"]["location"])
    state.config = GameConfig()
    state.config.gravity = state.config.boost_consumption = 1
    state.config.dodge_deadzone = 0.5
    state.ball = physics_of(start["ball"])
    state.cars = {car["player"]: car_of(car) for car in cars_in(start)}
    waits = [sim.pad_wait(start, place) for place in common_values.BOOST_LOCATIONS]
    state.boost_pad_timers = np.array(waits, np.float32)
    return state


def physics_of(body: Json) -> PhysicsObject:
    physics = PhysicsObject()
    physics.position = np.array(body["location"], np.float32)
    physics.rotation_mtx = np.array([body["forward"], body["right"], body["up"]], np.float32).T
    physics.linear_velocity = np.array(body["velocity"], np.float32)
    physics.angular_velocity = np.array(body["angular_velocity"], np.float32)
    return physics


def car_of(recorded: Json) -> Car:
    car = Car()
    car.team_num = recorded["team"]
    car.hitbox_type = getattr(common_values, (recorded["hitbox"] or "octane").upper())
    car.physics = physics_of(recorded)
    car.demo_respawn_timer = recorded.get("respawns_in", 0)
    car.boost_amount = recorded["boost"] or 0
    car.handbrake = recorded["slide"]
    car.on_ground = recorded["on_ground"]
    car.has_jumped = recorded["jumped"]
    car.is_jumping = recorded["jumping"]
    *_, jump, boost, _ = recorded["last_controls"]
    car.is_holding_jump = jump > 0
    car.jump_time = recorded["jump_seconds"]
    car.air_time_since_jump = recorded["seconds_since_release"]
    car.has_double_jumped = recorded["double_jumped"]
    car.has_flipped = recorded["flipped"]
    car.flip_time = recorded["seconds_since_flip"]
    forward, right = recorded["flip_direction"]
    car.flip_torque = np.array([-right, forward, 0], np.float32)
    # These two say whether it is so, and not for how long it has been.
    car.boost_active_time = SHORTEST_BOOST_SECONDS if boost > 0 else 0
    is_supersonic = math.hypot(*recorded["velocity"]) >= common_values.SUPERSONIC_THRESHOLD
    car.supersonic_time = 1 / TICKS_PER_SECOND if is_supersonic else 0
    car.ball_touches = 0
    # A replay does not record these.
    car.is_autoflipping = False
    car.autoflip_timer = car.autoflip_direction = 0
    return car
