"""Translation between RLBot's packets and the practice engine, for one drill."""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any

from rlbot import flat

from runback import _core
from runback.practice._rlbot_match import Match
from runback.practice._rlbot_repeater import Repeater

HOST = _core.Host(
    sets_pads=False,
    sets_flips=False,
    sets_timers=False,
    holds_player=False,
    has_drivers=True,
    reports_goals=False,
)
CONTROLS = ("throttle", "steer", "pitch", "yaw", "roll", "jump", "boost", "handbrake")
# After a longer gap, as when the game hangs, the drill goes on from where it was.
LONGEST_STEP = 30
# The engine has the places before this one.
FIRST_SPARE_PLACE = 17


class Field:
    def __init__(self, engine: _core.Engine, match: Match) -> None:
        drill = json.loads(engine.drill())
        self.engine = engine
        self.indices = match.indices(drill)
        self.human = match.human
        # The human cannot change teams, so an orange player's drill is turned half round.
        self.sign = 1 if drill["drivers"][drill["seat"]]["team"] == 0 else -1
        self.last: Any = None
        self.speed = Repeater()

    def answer(self, packet: Any) -> Iterator[Any]:
        """The messages for one packet."""
        writes = self.engine.tick(self.observe(packet))
        self.last = packet
        cars = [self.spare_car(index) for index in range(self.human + 1)]
        for seat, write in enumerate(writes.cars):
            index = self.indices[seat]
            cars[index] = flat.DesiredCarState(self.physics(write.body), write.boost)
            if (action := write.controls) is not None:
                yield flat.PlayerInput(index, controller_state(action))
        ball = self.physics(writes.ball)
        sets_speed = self.speed.is_due(writes.game_speed, packet.match_info.frame_num)
        yield flat.DesiredGameState(
            [] if ball is None else [flat.DesiredBallState(ball)],
            cars,
            flat.DesiredMatchInfo(game_speed=writes.game_speed) if sets_speed else None,
        )

    def observe(self, packet: Any) -> _core.Observation:
        last = self.last or packet
        pressed = packet.players[self.human].last_input
        ticks = packet.match_info.frame_num - last.match_info.frame_num
        seen = _core.Observation(
            [float(getattr(pressed, name)) for name in CONTROLS], min(max(ticks, 1), LONGEST_STEP)
        )
        if packet.balls:
            seen.ball = self.body(packet.balls[0].physics)
        for seat, index in self.indices.items():
            car, before = packet.players[index], last.players[index]
            is_wreck = car.demolished_timeout > 0
            if not is_wreck:
                on_ground = car.air_state == flat.AirState.OnGround
                seen.add_car(seat, self.body(car.physics), on_ground, car.boost)
            seen.add_events(
                seat,
                touch_time(car) != touch_time(before),
                is_wreck and before.demolished_timeout <= 0,
            )
        return seen

    def turned(self, x: float, y: float, z: float) -> tuple[float, float, float]:
        return self.sign * x, self.sign * y, z

    def turned_angles(self, pitch: float, yaw: float, roll: float) -> tuple[float, float, float]:
        return pitch, yaw if self.sign > 0 else math.remainder(yaw + math.pi, math.tau), roll

    def body(self, physics: Any) -> _core.Body:
        place, velocity, angles = physics.location, physics.velocity, physics.rotation
        return _core.Body.seen(
            self.turned(place.x, place.y, place.z),
            self.turned(velocity.x, velocity.y, velocity.z),
            self.turned_angles(angles.pitch, angles.yaw, angles.roll),
        )

    def physics(self, body: _core.Body | None) -> Any:
        if body is None:
            return None
        return flat.DesiredPhysics(
            flat.Vector3Partial(*self.turned(*body.location)),
            flat.RotatorPartial(*self.turned_angles(*body.angles)),
            flat.Vector3Partial(*self.turned(*body.velocity)),
            flat.Vector3Partial(*self.turned(*body.angular_velocity)),
        )

    def spare_car(self, index: int) -> Any:
        return flat.DesiredCarState(self.physics(_core.parked(FIRST_SPARE_PLACE + index)))


def touch_time(car: Any) -> float | None:
    return None if car.latest_touch is None else float(car.latest_touch.game_seconds)


def controller_state(action: Sequence[float]) -> Any:
    throttle, steer, pitch, yaw, roll, jump, boost, handbrake = action
    return flat.ControllerState(
        throttle, steer, pitch, yaw, roll, jump > 0, boost > 0, handbrake > 0
    )
