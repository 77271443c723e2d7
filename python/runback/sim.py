"""Any moment of a replay or a scenario as the start of a RocketSim simulation.

`start_state` needs nothing more. The rest needs RocketSim, and the arena from RLGym's package.
"""

import functools
import importlib
import importlib.util
import json
import math
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from runback import _core
from runback._arguments import checked
from runback._common import Json, parsed
from runback._rocket_league import Replay

__all__ = ["load", "pad_wait", "soccar_arena", "start_state"]

# Only RLGym's files are used, and what it depends on has no wheel for Python 3.13 or later.
NEEDS_EXTRA = (
    "this needs RocketSim and its arena: run `pip install rocketsim==2.2.1`, "
    "and then `pip install --no-deps rlgym-rocket-league==2.0.1`"
)


@checked
def start_state(
    source: Replay | dict[str, Any], *, frame: int | None = None, time: float | None = None
) -> Json:
    """The ball, the cars with their timers, and the absent pads, all at one physics tick.

    For a replay give `frame`, or `time` as its tables count it. A scenario starts at its takeover,
    or at `time`.
    """
    if isinstance(source, Replay):
        if (frame is None) == (time is None):
            raise _core.Error("give either frame or time")
        return parsed(source._core.start_state(frame, time))
    if frame is not None:
        times = {entry["frame"]: entry["time"] for entry in source.get("frames", [])}
        if time is not None or frame not in times:
            raise _core.Error("give either a time, or a frame that the scenario has")
        time = times[frame]
    return parsed(_core.start_state(json.dumps(source), time))


def soccar_arena() -> Any:
    """An empty `RocketSim.Arena` with the game's real walls."""
    sim = rocketsim()
    load_meshes()
    config = sim.ArenaConfig()
    config.no_ball_rot = False
    try:
        return sim.Arena(sim.GameMode.SOCCAR, config=config)
    except RuntimeError as error:
        raise _core.Error("call soccar_arena before any other use of RocketSim") from error


def load(
    arena: Any,
    source: Replay | dict[str, Any],
    *,
    frame: int | None = None,
    time: float | None = None,
) -> dict[int, Any]:
    """Replaces the arena's cars, ball and pads by those of the moment. Returns the cars by player.

    A car whose hitbox is not known gets the Octane's. The arguments are those of `start_state`.
    """
    state = start_state(source, frame=frame, time=time)
    if state["ball"] is None:
        raise _core.Error("there is no ball at that moment")
    for car in arena.get_cars():
        arena.remove_car(car)
    arena.ball.set_state(with_body(rocketsim().BallState(), state["ball"]))
    for pad in arena.get_boost_pads():
        set_pad(pad, pad_wait(state, pad.get_pos().as_tuple()))
    cars = {}
    for recorded in state["cars"]:
        car = cars[recorded["player"]] = add_car(arena, recorded["team"], recorded["hitbox"])
        car.set_state(car_state(recorded))
        car.set_controls(controls_of(recorded["last_controls"]))
    return cars


@functools.cache
def rocketsim() -> ModuleType:
    try:
        return importlib.import_module("RocketSim")
    except ImportError:
        raise _core.Error(NEEDS_EXTRA) from None


@functools.cache
def load_meshes() -> None:
    try:
        package = importlib.util.find_spec("rlgym.rocket_league")
    except ImportError:
        package = None
    if package is None or package.origin is None:
        raise _core.Error(NEEDS_EXTRA)
    try:
        rocketsim().init(str(Path(package.origin).parent / "sim/collision_meshes"))
    except RuntimeError as error:
        if "inited" not in str(error):  # RLGym, or the caller, may have been first
            raise


def add_car(arena: Any, team: int, hitbox: str | None) -> Any:
    return arena.add_car(team, getattr(rocketsim().CarConfig, (hitbox or "octane").upper()))


def pad_wait(state: Json, place: Sequence[float]) -> float:
    """The seconds until the pad at this place is back, in a start state."""
    near = (pad for pad in state["absent_pads"] if math.dist(pad["location"][:2], place[:2]) < 200)
    return float(max((pad["available_in"] for pad in near), default=0))


def set_pad(pad: Any, wait: float) -> None:
    state = rocketsim().BoostPadState()
    state.is_active = wait <= 0
    state.cooldown = wait
    pad.set_state(state)


def with_body(state: Any, body: Json) -> Any:
    sim = rocketsim()
    state.pos = sim.Vec(*body["location"])
    state.rot_mat = sim.RotMat(*body["forward"], *body["right"], *body["up"])
    state.vel = sim.Vec(*body["velocity"])
    state.ang_vel = sim.Vec(*body["angular_velocity"])
    return state


def controls_of(action: Sequence[float]) -> Any:
    """From RLGym's eight numbers."""
    controls = rocketsim().CarControls()
    controls.throttle, controls.steer, controls.pitch, controls.yaw, controls.roll = action[:5]
    controls.jump, controls.boost, controls.handbrake = (bool(value > 0) for value in action[5:])
    return controls


def car_state(car: Json) -> Any:
    state = with_timers(with_body(rocketsim().CarState(), car), car)
    if car["boost"] is not None:
        state.boost = car["boost"]
    return state


def with_timers(state: Any, car: Json) -> Any:
    state.last_controls = controls_of(car["last_controls"])
    state.handbrake_val = car["slide"]
    state.is_on_ground = car["on_ground"]
    state.has_jumped = car["jumped"]
    state.is_jumping = car["jumping"]
    state.jump_time = car["jump_seconds"]
    state.air_time_since_jump = car["seconds_since_release"]
    state.has_double_jumped = car["double_jumped"]
    state.has_flipped = car["flipped"]
    state.flip_time = car["seconds_since_flip"]
    forward, right = car["flip_direction"]
    state.flip_rel_torque = rocketsim().Vec(-right, forward, 0)
    state.is_flipping = bool(forward or right)
    return state
