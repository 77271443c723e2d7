"""Lets a model of uoservice_imitation.py play, through UoService's gRPC calls.

Usage: python uoservice_play.py MODEL.npz (--stand-in RECORDING | --port PORT) [--steps N]
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import grpc
import numpy as np
import runback
from uoservice_imitation import IDLE, KINDS, Model, inputs_of
from uoservice_stand_in import SERVICE, StandIn

# The service's other two requests, serialised: field 1 is a flag in one, and a word in the other.
NEWS, EVERYTHING = b"", b"\x08\x01"
POST, WAIT = b"\x0a\x04post", b"\x0a\x04wait"
STEP_AFTER_LOGIN = 100


class Service:
    def __init__(self, channel: grpc.Channel) -> None:
        self._channel = channel
        self.call("Reset", NEWS)

    def call(self, method: str, request: bytes) -> bytes:
        reply: bytes = self._channel.unary_unary(f"/{SERVICE}/{method}")(request, timeout=60)
        return reply

    def step(self, action: bytes, wanted: bytes) -> bytes:
        """Lets the game run for one frame."""
        self.call("WriteAct", action)
        self.call("ActSemaphoreControl", POST)
        self.call("ObsSemaphoreControl", WAIT)
        return self.call("ReadObs", wanted)


class Agent:
    """Decides as often as `per_decision` has rows: a walk holds for a tile, a pause a while."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.observer = runback.Observer()
        self.decisions: Counter[str] = Counter()
        self._choice = self._deed = IDLE
        self._steps_left = 0
        self._place: list[float] | None = None

    def act(self, reply: bytes) -> bytes:
        seen = self.observer.update(reply)
        if seen is None:
            return self.observer.action("idle")
        place = seen.select("player", "x", "y")[0].tolist()
        has_moved = self._place not in (None, place)
        self._steps_left -= 1
        target = None
        if self._steps_left <= 0 or (has_moved and self._choice != IDLE):
            inputs = inputs_of(seen, *map(np.atleast_1d, (self._choice, self._deed, has_moved)))
            self._choice, target = self.model.decide(inputs[0], self._choice, seen, 0)
            self._deed = self._deed if self._choice == IDLE else self._choice
            self._steps_left, self._place = int(self.model.steps[self._choice]), place
            self.decisions[KINDS[self._choice] if self._choice < len(KINDS) else "walk"] += 1
        if self._choice >= len(KINDS):
            return self.observer.action("walk", direction=self._choice - len(KINDS))
        if target is None:
            return self.observer.action("idle")
        return self.observer.action(self._choice, target=target)


def play(agent: Agent, port: int, steps: int) -> None:
    with grpc.insecure_channel(f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]) as channel:
        service = Service(channel)
        action = agent.observer.action("idle")
        for step in range(steps):
            # The status and the skills come only when they change, unless they are asked for.
            reply = service.step(action, EVERYTHING if step == STEP_AFTER_LOGIN else NEWS)
            action = agent.act(reply)
    decisions = ", ".join(f"{count} {kind}" for kind, count in agent.decisions.most_common())
    print(f"Played {steps} steps. Decisions: {decisions or 'none'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", type=Path)
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--stand-in", type=Path, help="a recording to replay in place of the game")
    where.add_argument("--port", type=int, help="of UoService's game client on this computer")
    parser.add_argument("--steps", type=int, default=10_000, help="at most")
    options = parser.parse_args()
    try:
        agent = Agent(Model(**np.load(options.model)))
    except (OSError, EOFError, TypeError, ValueError) as error:
        sys.exit(f"{options.model} is not a model of uoservice_imitation.py: {error}")
    if options.stand_in is None:
        return play(agent, options.port, options.steps)
    recording = runback.read(options.stand_in)
    if not isinstance(recording, runback.Recording):
        sys.exit(f"{options.stand_in} is not a recording of UoService")
    stand_in = StandIn(recording)
    with stand_in.serving() as port:
        play(agent, port, min(options.steps, len(stand_in.replies)))


if __name__ == "__main__":
    try:
        main()
    except runback.Error as error:
        sys.exit(str(error))
    except grpc.RpcError as error:
        sys.exit(f"The call to UoService failed: {error.details()}")
