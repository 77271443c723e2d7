"""Any moment of a replay or a scenario as the start of a RocketSim simulation.

`start_state` needs nothing more. The rest needs RocketSim.
"""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any

from runback import _core
from runback._arguments import checked
from runback._common import AnyPath, Json, parsed, warn_of
from runback._demolished import history_of
from runback._meshes import load_meshes as load_meshes
from runback._meshes import rocketsim as rocketsim
from runback._rocket_league import Replay

__all__ = ["load", "pad_wait", "soccar_arena", "start_state"]

# RocketSim's names for the other modes that it has.
OTHER_MODES = {"hoops": "HOOPS", "snow-day": "SNOWDAY", "heatseeker": "HEATSEEKER"}


@checked
def start_state(
    source: Replay | dict[str, Any], *, frame: int | None = None, time: float | None = None
) -> Json:
    """The ball, the cars with their timers, and the absent pads, all at one physics tick.

    For a replay give `frame`, or `time` as its tables count it. A scenario starts at its takeover,
    or at `time`. The cars that wait to respawn are listed apart, as `demolished`.
    """
    state = on_the_field(source, frame, time)
    state["demolished"] = list(demolished_cars(source, state, frame, time))
    return state


def on_the_field(source: Replay | Json, frame: int | None, time: float | None) -> Json:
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


def demolished_cars(
    source: Replay | Json, state: Json, frame: int | None, time: float | None
) -> Iterator[Json]:
    present = {car["player"] for car in state["cars"]}
    if len(present) == len(facts_of(source)["players"]):
        return
    absences, times = history_of(source)
    if time is None:
        time = facts_of(source)["takeover"]["time"] if frame is None else times[frame]
    for absence in reversed(absences):
        if absence.player in present or (wait := absence.wait_at(time)) is None:
            continue
        for car in on_the_field(source, absence.seen_at, None)["cars"]:
            if car["player"] == absence.player:
                present.add(absence.player)
                yield car | {"respawns_in": wait}


@checked
def soccar_arena(meshes: AnyPath | None = None) -> Any:
    """An empty `RocketSim.Arena`. A process can have only one set of walls.

    `meshes` is a folder of collision meshes, or "own" for runback's arena. The default is the
    game's meshes if RLGym is installed, and otherwise runback's.
    """
    sim = rocketsim()
    load_meshes(None if meshes is None else str(meshes))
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

    A car whose hitbox is not known gets the Octane's, and a demolished one respawns in its time.
    It warns if the match had other rules than the arena. The arguments are those of `start_state`.
    """
    state = start_state(source, frame=frame, time=time)
    if state["ball"] is None:
        raise _core.Error("there is no ball at that moment")
    warn_of(rule_warnings(arena, source))
    for car in arena.get_cars():
        arena.remove_car(car)
    arena.ball.set_state(with_body(rocketsim().BallState(), state["ball"]))
    for pad in arena.get_boost_pads():
        set_pad(pad, pad_wait(state, pad.get_pos().as_tuple()))
    cars = {}
    for recorded in state["cars"] + state["demolished"]:
        car = cars[recorded["player"]] = add_car(arena, recorded["team"], recorded["hitbox"])
        car.set_state(car_state(recorded))
        car.set_controls(controls_of(recorded["last_controls"]))
    return cars


def facts_of(source: Replay | Json) -> Json:
    return source.info if isinstance(source, Replay) else source


def other_game(source: Replay | Json) -> str | None:
    """The mode and the map, unless the ball and the walls are those of standard Soccar."""
    mode, map_name = facts_of(source)["mode"], facts_of(source)["map"] or ""
    is_soccar = mode in ("soccar", "training") and _core.has_standard_arena(map_name)
    return None if is_soccar else f"{mode} on {map_name}"


def mutator_warnings(source: Replay | Json) -> Iterator[str]:
    if mutators := facts_of(source).get("mutators"):
        yield f"the simulation does not apply this match's mutators: {', '.join(mutators)}"


def rule_warnings(arena: Any, source: Replay | Json) -> Iterator[str]:
    game, mode = other_game(source), facts_of(source)["mode"]
    needed = OTHER_MODES.get(mode) if game else "SOCCAR"
    if needed is None or arena.game_mode != getattr(rocketsim().GameMode, needed):
        yield f"this arena cannot simulate {game or mode}, so the play will go on differently"
    yield from mutator_warnings(source)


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
    if "respawns_in" in car:
        state.is_demoed = True
        state.demo_respawn_timer = car["respawns_in"]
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
