"""RocketSim as a host of the practice engine. It only translates."""

import json
import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from runback import _core, sim

Driver: TypeAlias = Callable[[Any, Any], Sequence[float]]
"""Takes RocketSim's arena and the car to drive, and returns RLGym's eight numbers."""

NEUTRAL = (0.0,) * 8


def host_with(bots: Driver | None) -> _core.Host:
    return _core.simulator_host(bots is not None)


def seen_body(state: Any) -> _core.Body:
    angles = state.rot_mat.as_angle()
    return _core.Body.seen(
        state.pos.as_tuple(), state.vel.as_tuple(), (angles.pitch, angles.yaw, angles.roll)
    )


def placed(state: Any, body: _core.Body) -> Any:
    library = sim.rocketsim()
    state.pos = library.Vec(*body.location)
    state.rot_mat = library.RotMat(*body.forward, *body.right, *body.up)
    state.vel = library.Vec(*body.velocity)
    state.ang_vel = library.Vec(*body.angular_velocity)
    return state


class Simulation:
    """One drill in an arena of its own. Without a driver, the player's car is off the field."""

    def __init__(self, engine: _core.Engine, driver: Driver | None, bots: Driver | None) -> None:
        engine.require_soccar()
        drill = json.loads(engine.drill())
        self.engine = engine
        self.driver = driver
        self.bots = bots
        self.seat: int = drill["seat"]
        self.arena = sim.soccar_arena()
        self.cars = [
            sim.add_car(self.arena, each["team"], each["hitbox"]) for each in drill["drivers"]
        ]
        # By id, so that the callbacks do not keep the arena alive.
        self.touched: set[int] = set()
        self.demolished: set[int] = set()
        self.arena.set_ball_touch_callback(lambda arena, car, data: data.add(car.id), self.touched)
        self.arena.set_car_demo_callback(
            lambda arena, bumper, victim, data: data.add(victim.id), self.demolished
        )

    def step(self) -> _core.Writes:
        """One tick of the engine, and then one of the physics."""
        writes = self.engine.tick(self.observe())
        if (ball := writes.ball) is not None:
            self.arena.ball.set_state(placed(sim.rocketsim().BallState(), ball))
        self.write_pads(writes)
        for seat, write in enumerate(writes.cars):
            self.write_car(self.cars[seat], write)
        for seat, write in enumerate(writes.cars):
            self.steer(seat, write)
        self.arena.step(1)
        return writes

    def is_absent(self, seat: int) -> bool:
        return seat == self.seat and self.driver is None and not self.engine.is_watching()

    def observe(self) -> _core.Observation:
        seen = _core.Observation(NEUTRAL, 1)
        seen.ball = seen_body(self.arena.ball.get_state())
        for seat, car in enumerate(self.cars):
            state = car.get_state()
            if not state.is_demoed and not self.is_absent(seat):
                seen.add_car(seat, seen_body(state), state.is_on_ground, state.boost)
            seen.add_events(seat, car.id in self.touched, car.id in self.demolished)
        self.touched.clear()
        self.demolished.clear()
        return seen

    def write_pads(self, writes: _core.Writes) -> None:
        changes = writes.pads
        for pad in self.arena.get_boost_pads() if writes.reset_pads or changes else []:
            if writes.reset_pads:
                sim.set_pad(pad, 0)
            for place, is_available in changes:
                if math.dist(place[:2], pad.get_pos().as_tuple()[:2]) < 200:
                    sim.set_pad(pad, 0 if is_available else math.inf)

    @staticmethod
    def write_car(car: Any, write: _core.CarWrite) -> None:
        if (body := write.body) is None:
            return
        state = placed(car.get_state(), body)
        state.is_demoed = False
        state.is_supersonic = False  # as in the plugin, a car that is placed demolishes nobody
        if write.boost is not None:
            state.boost = write.boost
        if write.timers is not None:
            sim.with_timers(state, json.loads(write.timers))
        car.set_state(state)

    def steer(self, seat: int, write: _core.CarWrite) -> None:
        car = self.cars[seat]
        action = write.controls
        if self.is_absent(seat):
            car.set_state(placed(sim.rocketsim().CarState(), _core.parked(1 + seat)))
        elif action is None:
            driver = self.driver if seat == self.seat else self.bots
            action = checked_action(driver(self.arena, car)) if driver else None
        car.set_controls(sim.controls_of(action or NEUTRAL))


def checked_action(action: Sequence[float]) -> list[float]:
    numbers = [float(value) for value in action]
    if len(numbers) != len(NEUTRAL) or not all(map(math.isfinite, numbers)):
        raise _core.Error(f"a driver must return eight finite numbers, and not {action!r}")
    return numbers
