"""A stand-in for RLBotServer on 127.0.0.1, with RocketSim for the game and a script for the human.

It waits for the answer to each packet, so that a test does not depend on the machine's speed.
What the real server would take badly is listed in `faults`.
"""

import random
import socket
import sys
import threading

from rlbot import flat
from runback import sim


def vector(value):
    return flat.Vector3(*value.as_tuple())


def physics(state):
    angles = state.rot_mat.as_angle()
    rotation = flat.Rotator(angles.pitch, angles.yaw, angles.roll)
    return flat.Physics(vector(state.pos), rotation, vector(state.vel), vector(state.ang_vel))


def put(body, wanted, boost=None):
    library, state = sim.rocketsim(), body.get_state()
    if wanted is not None:
        for name, field in (
            ("pos", "location"),
            ("vel", "velocity"),
            ("ang_vel", "angular_velocity"),
        ):
            value = getattr(wanted, field)
            setattr(state, name, library.Vec(value.x, value.y, value.z))
        turn = wanted.rotation
        state.rot_mat = library.Angle(turn.yaw, turn.pitch, turn.roll).as_rot_mat()
    if boost is not None:
        state.boost = int(boost)
    body.set_state(state)


class Server(threading.Thread):
    def __init__(self, human, drops=0.0, most_packets=6_000, map_loads_at=None):
        super().__init__(daemon=True)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.listener.settimeout(60)
        self.port = self.listener.getsockname()[1]
        self.human, self.drops, self.most_packets = human, drops, most_packets
        self.configurations, self.screens = [], [[""]]
        self.touches, self.inputs = {}, {}
        self.left_to_bots = set()
        self.map_loads_at, self.packets = map_loads_at, 0
        self.speeds, self.speed_commands, self.faults = [1], 0, []
        self.start()

    def run(self):
        with self.listener, self.listener.accept()[0] as self.client:
            self.client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.stream = self.client.makefile("rb")
            with self.stream:
                try:
                    self.serve()
                except (EOFError, ConnectionError):
                    return

    def serve(self):
        self.handle_until(flat.InitComplete)
        dice = random.Random(1)
        while self.packets < self.most_packets:
            self.packets += 1
            # Until then the packets are those of the match before.
            if self.packets == self.map_loads_at:
                self.screens.append([""])
                self.speeds.append(1)
            self.play()
            while dice.random() < self.drops:
                self.play()
            message = flat.CorePacket(self.packet()).pack()
            self.client.sendall(len(message).to_bytes(2, "big") + message)
            self.handle_until(flat.DesiredGameState, flat.MatchConfiguration)

    def handle_until(self, *kinds):
        self.driven = set()
        while True:
            size = self.stream.read(2)
            if not size:
                raise EOFError
            data = self.stream.read(int.from_bytes(size, "big"))
            message = flat.InterfacePacket.unpack(data).message
            self.handle(message)
            if isinstance(message, kinds):
                return

    def handle(self, message):
        if isinstance(message, flat.DisconnectSignal):
            raise EOFError
        if isinstance(message, flat.MatchConfiguration):
            self.start_match(message)
        elif isinstance(message, flat.RenderGroup):
            self.screens.append(message.render_messages[0].variety.text.split("\n"))
        elif isinstance(message, flat.PlayerInput):
            assert message.player_index != len(self.cars) - 1, "the human cannot be driven"
            self.inputs[message.player_index] = message.controller_state
            self.driven.add(message.player_index)
        elif isinstance(message, flat.DesiredGameState):
            assert self.configurations[-1].enable_state_setting
            if message.match_info is not None and message.match_info.game_speed is not None:
                self.set_speed(message.match_info.game_speed)
            for ball in message.ball_states:
                put(self.arena.ball, ball.physics)
            for index, (car, wanted) in enumerate(zip(self.cars, message.car_states, strict=False)):
                put(car, wanted.physics, wanted.boost_amount)
                if wanted.physics is None and index not in {*self.driven, len(self.cars) - 1}:
                    self.left_to_bots.add(index)

    def set_speed(self, speed):
        """Each is a console command, and a stream of those makes the game lag."""
        self.speeds.append(round(speed, 2))
        self.speed_commands += 1
        if self.speed_commands > 5 + self.packets / 10:
            self.faults.append("too many console commands")

    def check(self, configuration):
        launcher = configuration.launcher
        if launcher == flat.Launcher.Epic and sys.platform != "win32":
            self.faults.append("Epic's launcher is for Windows only")
        is_known = configuration.launcher_arg in ("heroic", "legendary")
        if launcher == flat.Launcher.Custom and not is_known:
            self.faults.append("an unknown launcher")
        # It shows while any bot misses an input, as each does that is placed and not driven.
        if configuration.performance_monitor != flat.PerformanceMonitor.NeverShow:
            self.faults.append("the performance monitor covers the status")

    def start_match(self, configuration):
        self.check(configuration)
        self.configurations.append(configuration)
        players = configuration.player_configurations
        assert isinstance(players[-1].variety, flat.Human)
        self.arena = sim.soccar_arena()
        self.cars = [sim.add_car(self.arena, player.team, None) for player in players]
        self.touches.clear()
        self.inputs.clear()
        self.arena.set_ball_touch_callback(
            lambda arena, car, data: data.update({car.id: arena.tick_count / 120}), self.touches
        )

    def play(self):
        action = self.human(self.screens[-1], self.arena, self.cars[-1])
        self.inputs[len(self.cars) - 1] = flat.ControllerState(*action[:5], *map(bool, action[5:]))
        for index, state in self.inputs.items():
            axes = (state.throttle, state.steer, state.pitch, state.yaw, state.roll)
            buttons = (state.jump, state.boost, state.handbrake)
            self.cars[index].set_controls(sim.controls_of((*axes, *buttons)))
        self.arena.step(2)

    def packet(self):
        players = []
        for index, car in enumerate(self.cars):
            state = car.get_state()
            touch = self.touches.get(car.id)
            player = flat.PlayerInfo(
                physics(state),
                latest_touch=None if touch is None else flat.Touch(touch),
                air_state=flat.AirState.OnGround if state.is_on_ground else flat.AirState.InAir,
                demolished_timeout=state.demo_respawn_timer if state.is_demoed else -1,
                boost=state.boost,
                last_input=self.inputs.get(index, flat.ControllerState()),
            )
            players.append(player)
        info = flat.MatchInfo(match_phase=flat.MatchPhase.Active, frame_num=self.arena.tick_count)
        ball = flat.BallInfo(physics(self.arena.ball.get_state()))
        return flat.GamePacket(players, balls=[ball], match_info=info)
