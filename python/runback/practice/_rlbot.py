"""RLBot v5 as a host: the connection, and one drill after another."""

import contextlib
import json
import logging
import select
import time
from collections.abc import Callable
from typing import Any

from rlbot import flat
from rlbot.interface import SocketRelay
from rlbot.managers import MatchManager

from runback import _core
from runback.practice._rlbot_field import HOST, Field
from runback.practice._rlbot_match import Match
from runback.practice._rlbot_repeater import Repeater

NO_SERVER = (
    "install RLBot v5 from https://rlbot.org, and start it once; or put RLBotServer, from "
    "https://github.com/RLBot/core, in this folder"
)
LIVE = (flat.MatchPhase.Kickoff, flat.MatchPhase.Active)
STATUS_GROUP = 1


def started_server() -> int:
    """The port of the RLBotServer that is running, or of one that is started now."""
    manager = MatchManager()
    try:
        manager.ensure_server_started()
    except OSError:
        raise _core.Error(f"RLBotServer was not found; {NO_SERVER}") from None
    return int(manager.rlbot_server_port)


class Connection:
    def __init__(self, port: int | None) -> None:
        # A server that was only just started needs a while.
        self.relay = SocketRelay("", 2 if port else 30, logging.getLogger(__name__))
        port = port or started_server()
        try:
            self.relay.connect(
                wants_match_communications=False,
                wants_ball_predictions=False,
                close_between_matches=False,
                rlbot_server_ip="127.0.0.1",
                rlbot_server_port=port,
            )
        except OSError:
            raise _core.Error(f"no RLBot server answers on port {port}; {NO_SERVER}") from None
        self.is_initialised = False

    def send(self, message: Any) -> None:
        self.relay.send_msg(message)

    def start_match(self, configuration: Any) -> None:
        self.send(configuration)
        if not self.is_initialised:
            self.send(flat.InitComplete())
            self.is_initialised = True

    def newest_packet(self) -> Any:
        """Waits for one, and passes over those that have a later one behind them."""
        packet = None
        socket: Any = self.relay.socket
        while True:
            # In short waits, which Ctrl+C can end on Windows too.
            if select.select([socket], [], [], 0 if packet else 0.25)[0]:
                message = flat.CorePacket.unpack(self.relay.read_message()).message
                if isinstance(message, flat.DisconnectSignal):
                    raise EOFError
                packet = message if isinstance(message, flat.GamePacket) else packet
            elif packet:
                return packet

    def show(self, lines: list[str]) -> None:
        text = flat.String2D(
            "\n".join(lines), 0.02, 0.1, 1.5, flat.Color(255, 255, 255), flat.Color(a=140)
        )
        self.send(flat.RenderGroup([flat.RenderMessage(text)], STATUS_GROUP))

    def close(self) -> None:
        """The match goes on without us, so it gets its full speed back."""
        socket: Any = self.relay.socket
        with contextlib.suppress(OSError), socket:
            self.send(flat.DesiredGameState(match_info=flat.DesiredMatchInfo(game_speed=1)))
            self.send(flat.DisconnectSignal())
            # To close with packets unread would reset the connection, and could lose those two.
            socket.settimeout(1)
            deadline = time.monotonic() + 1
            while socket.recv(2**16) and time.monotonic() < deadline:
                pass


class Session:
    """One drill is repeated for as long as the player likes, and several are a workout."""

    def __init__(
        self,
        connection: Connection,
        practice: _core.PracticeSession,
        options: _core.Options,
        adapts: bool,
        configure: Callable[[Match], Any],
        say: Callable[[str], None],
    ) -> None:
        self.connection = connection
        self.practice = practice
        self.options = options
        self.adapts = adapts
        self.configure = configure
        self.say = say
        self.match: Match | None = None
        self.failures = 0

    def run(self, entries: list[_core.Entry], shuffle_seed: int | None) -> None:
        entry: _core.Entry | None = entries[0]
        if len(entries) > 1:
            entry = self.practice.start_workout(entries, shuffle_seed, self.adapts)
        while entry is not None:
            try:
                engine = _core.Engine(entry, HOST)
            except _core.Error as error:
                self.say(f"error: {error}")
                self.failures += 1
                entry = self.practice.skip()
            else:
                entry = self.practise(engine)

    def practise(self, engine: _core.Engine) -> _core.Entry | None:
        """Returns the next drill, or None at the end of the workout."""
        drill = json.loads(engine.drill())
        for warning in drill["warnings"]:
            self.say(f"warning: {warning}")
        self.practice.begin(engine)
        self.practice.set_options(engine, self.options, self.adapts)
        if self.match is None or not self.match.suits(drill):
            self.match = Match(drill, self.match)
            self.connection.start_match(self.configure(self.match))
        field = Field(engine, self.match)
        was_in_workout = self.practice.is_in_workout()
        status = Repeater()
        while True:
            packet = self.connection.newest_packet()
            if packet.match_info.match_phase not in LIVE or len(packet.players) != field.human + 1:
                continue
            for message in field.answer(packet):
                self.connection.send(message)
            following = self.practice.follow(engine)
            lines = self.practice.status_lines(engine)
            if status.is_due(lines, packet.match_info.frame_num):
                self.connection.show(lines)
            for line in self.practice.take_messages():
                self.say(line)
            is_over = was_in_workout and not self.practice.is_in_workout()
            if following is not None or (is_over and not engine.is_finished()):
                return following
