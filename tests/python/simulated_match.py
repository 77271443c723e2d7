"""A made-up match in RocketSim's real arena, written as a replay with delays like the real ones."""

import math
import random
import subprocess

import numpy as np
from runback import sim

PLAYERS = 4
BALL = -1


class Pilot:
    """Chases the ball, and jumps, flips and turns in the air at random."""

    def __init__(self, chance):
        self.chance = chance
        self.action = [1, 0, 0, 0, 0, 0, 0, 0]
        self.presses = {}

    def plan_jump(self, tick):
        hold = self.chance.randint(4, 24)
        self.presses = dict.fromkeys(range(tick, tick + hold))
        second = tick + hold + self.chance.randint(5, 30)
        stick = self.chance.choice([None, (0, 0), (0, 0), (-1, 0), (-1, 1), (0, -1), (1, 0)])
        if stick:
            self.presses |= dict.fromkeys(range(second, second + 6), stick)

    def act(self, tick, car, ball):
        chance, action = self.chance, self.action
        if car.is_on_ground:
            ahead, right = (
                float(np.dot(ball.pos.as_numpy() - car.pos.as_numpy(), axis.as_numpy()))
                for axis in (car.rot_mat.forward, car.rot_mat.right)
            )
            steer = max(-1, min(1, 2 * math.atan2(right, ahead)))
            action[1:5] = [steer, 0, steer, 0]
            if chance.random() < 0.004 and tick > max(self.presses, default=0) + 30:
                self.plan_jump(tick)
        elif chance.random() < 0.04:
            action[2:5] = [chance.choice([-1, -0.5, 0, 0, 0.5, 1]) for _ in range(3)]
            action[1] = action[3]
        if chance.random() < 0.02:
            action[6] = 1 - action[6]
        action[5] = tick in self.presses
        if stick := self.presses.get(tick):
            action[2:5] = [*stick, 0]
        return list(action)


def quaternion_of(rotation):
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rotation.as_numpy().reshape(3, 3).astype(float)
    products = np.array(
        [
            [1 + xx - yy - zz, xy + yx, xz + zx, yz - zy],
            [xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz],
            [xz + zx, yz + zy, 1 - xx - yy + zz, xy - yx],
            [yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz],
        ]
    )
    row = products[products.diagonal().argmax()]
    return row / np.linalg.norm(row)


def numbers_of(state):
    rotation = quaternion_of(state.rot_mat)
    return [*state.pos.as_tuple(), *rotation, *state.vel.as_tuple(), *state.ang_vel.as_tuple()]


def play(seconds, chance):
    """For each tick, the states by body, and the actions that follow them by player."""
    arena = sim.soccar_arena()
    rules = arena.get_mutator_config()
    rules.demo_mode = sim.rocketsim().DemoMode.DISABLED
    rules.boost_used_per_second = 0
    arena.set_mutator_config(rules)
    cars = [arena.add_car(player // 2) for player in range(PLAYERS)]
    arena.reset_kickoff(1)
    pilots = [Pilot(chance) for _ in cars]
    for tick in range(seconds * 120):
        states = {BALL: arena.ball.get_state()} | dict(enumerate(car.get_state() for car in cars))
        actions = [pilot.act(tick, states[n], states[BALL]) for n, pilot in enumerate(pilots)]
        yield states, actions
        for car, action in zip(cars, actions, strict=True):
            car.set_controls(sim.controls_of(action))
        arena.step(1)


class Network:
    """The server sends every 2 or 3 ticks: the ball each time, and a car after 8 ticks or more."""

    LATENCY = 5

    def __init__(self, ticks, chance):
        self.ticks = ticks
        self.chance = chance
        self.lines = [f"player {player // 2}" for player in range(PLAYERS)]
        self.true_ticks = {}  # by body and frame
        self.last_sent = {player: -2 * player for player in range(PLAYERS)}

    def send(self, tick, frame):
        states, _ = self.ticks[tick]
        actions = self.ticks[max(tick - 1, 0)][1]
        for who, state in states.items():
            if who != BALL:
                self.send_moves(who, tick, state, actions[who])
                if frame > 0 and tick - self.last_sent[who] < 9:
                    continue
                self.last_sent[who] = tick if frame > 0 else self.last_sent[who]
                self.lines.append(f"inputs {who} {actions[who][0]} {actions[who][1]} 0")
            self.lines.append(f"body {who} " + " ".join(map(str, numbers_of(state))))
            self.true_ticks[who, frame] = tick

    def send_moves(self, who, tick, state, action):
        earlier = self.ticks[max(tick - 12, 0)][0][who]
        flips = state.has_flipped and state.flip_time < 0.65
        if flips:
            self.lines.append(f"dodge {who} {state.flip_rel_torque.y} {-state.flip_rel_torque.x}")
        parts = {
            "boost": action[6],
            "jump": state.is_jumping,
            "double_jump": state.has_double_jumped and not earlier.has_double_jumped,
            "dodge": flips,
        }
        self.lines += [f"active {who} {part} {int(is_on)}" for part, is_on in parts.items()]

    def script(self):
        self.send(0, 0)
        now, frame, packet = self.LATENCY + 0.0, 0, 2
        while now + 10 < len(self.ticks):
            length = self.chance.uniform(4, 4.5)
            now, frame = now + length, frame + 1
            self.lines.append(f"frame {length / 120}")
            while packet + self.LATENCY + self.chance.uniform(0, 0.5) <= now:
                self.send(packet, frame)
                packet += self.chance.choice([1, 2, 2, 2, 3])
        return "\n".join(self.lines)


def write_match(writer, folder, seconds, seed):
    """Returns the replay's path, the true ticks of play, and each record's true tick."""
    chance = random.Random(seed)
    ticks = list(play(seconds, chance))
    network = Network(ticks, chance)
    (folder / "script.txt").write_text(network.script())
    subprocess.run([writer, folder / "script.txt", folder / "match.replay"], check=True)
    return folder / "match.replay", ticks, network.true_ticks
