"""Starts RLGym episodes from random moments of human play.

Usage: python rlgym_start_states.py REPLAY...
It needs Python 3.12 or earlier, and `pip install ".[sim]"` in runback's checkout.
"""

import random
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
import runback
from rlgym.api import RLGym, StateMutator
from rlgym.rocket_league import common_values
from rlgym.rocket_league.action_parsers import LookupTableAction, RepeatAction
from rlgym.rocket_league.api import Car, GameState, PhysicsObject
from rlgym.rocket_league.done_conditions import GoalCondition
from rlgym.rocket_league.obs_builders import DefaultObs
from rlgym.rocket_league.reward_functions import GoalReward
from rlgym.rocket_league.sim import RocketSimEngine
from runback import sim


def physics_of(body: dict[str, Any]) -> PhysicsObject:
    physics = PhysicsObject()
    physics.position = np.array(body["location"], np.float32)
    physics.rotation_mtx = np.array([body["forward"], body["right"], body["up"]], np.float32).T
    physics.linear_velocity = np.array(body["velocity"], np.float32)
    physics.angular_velocity = np.array(body["angular_velocity"], np.float32)
    return physics


def car_of(recorded: dict[str, Any]) -> Car:
    car = Car()
    car.team_num = recorded["team"]
    car.hitbox_type = getattr(common_values, (recorded["hitbox"] or "octane").upper())
    car.physics = physics_of(recorded)
    car.boost_amount = recorded["boost"] or 0
    car.handbrake = recorded["slide"]
    car.on_ground = recorded["on_ground"]
    car.has_jumped = recorded["jumped"]
    car.is_jumping = recorded["jumping"]
    car.is_holding_jump = recorded["last_controls"][5] > 0
    car.jump_time = recorded["jump_seconds"]
    car.air_time_since_jump = recorded["seconds_since_release"]
    car.has_double_jumped = recorded["double_jumped"]
    car.has_flipped = recorded["flipped"]
    car.flip_time = recorded["seconds_since_flip"]
    forward, right = recorded["flip_direction"]
    car.flip_torque = np.array([-right, forward, 0], np.float32)
    # A replay does not record these.
    car.ball_touches = car.demo_respawn_timer = car.supersonic_time = car.boost_active_time = 0
    car.is_autoflipping = False
    car.autoflip_timer = car.autoflip_direction = 0
    return car


class ReplayMutator(StateMutator):  # type: ignore[misc]
    def __init__(self, replays: Sequence[runback.Replay], seed: int | None = None) -> None:
        self.chance = random.Random(seed)
        self.moments = [
            (replay, int(frame))
            for replay in replays
            for frame in replay.arrays(fps=2, team_size=4)["frame"]
        ]
        self.last_start: dict[str, Any] = {}

    def apply(self, state: GameState, shared_info: dict[str, Any]) -> None:
        start: dict[str, Any] = {"ball": None}
        while start["ball"] is None:
            replay, frame = self.chance.choice(self.moments)
            start = self.last_start = sim.start_state(replay, frame=frame)
        state.ball = physics_of(start["ball"])
        state.cars = {f"player-{car['player']}": car_of(car) for car in start["cars"]}
        waits = [sim.pad_wait(start, place) for place in common_values.BOOST_LOCATIONS]
        state.boost_pad_timers = np.array(waits, np.float32)


def environment_with(mutator: ReplayMutator) -> RLGym:
    return RLGym(
        state_mutator=mutator,
        obs_builder=DefaultObs(zero_padding=4),
        action_parser=RepeatAction(LookupTableAction()),
        reward_fn=GoalReward(),
        termination_cond=GoalCondition(),
        transition_engine=RocketSimEngine(),
    )


if __name__ == "__main__":
    files = map(runback.read, sys.argv[1:])
    replays = [each for each in files if isinstance(each, runback.Replay)]
    environment = environment_with(ReplayMutator(replays))
    for _ in range(3):
        environment.reset()
        print(len(environment.agents), "cars, the ball at", environment.state.ball.position)
