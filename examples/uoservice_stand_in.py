"""Stands in for UoService's game client: it answers the same gRPC calls, from a recording.

It is for testing an agent's connection. The world does not react to the agent's actions.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc
import runback

SERVICE = "uoservice.UoService"
ONE_STEP = ("WriteAct", "ActSemaphoreControl", "ObsSemaphoreControl", "ReadObs")


class StandIn:
    def __init__(self, recording: runback.Recording) -> None:
        lost = recording.info["lost"]
        self.replies = recording.replies()[: lost[0]["from_step"] if lost else None]
        self.actions: list[bytes] = []
        self._calls = 0

    def answer(self, method: str, request: bytes, context: grpc.ServicerContext) -> bytes:
        if method == "Reset":
            return b""
        step, turn = divmod(self._calls, len(ONE_STEP))
        if step == len(self.replies):
            context.abort(grpc.StatusCode.OUT_OF_RANGE, "the recording has ended")
        if method != ONE_STEP[turn]:
            context.abort(grpc.StatusCode.FAILED_PRECONDITION, f"{ONE_STEP[turn]} comes next")
        self._calls += 1
        if method == "WriteAct":
            self.actions.append(request)
        return self.replies[step] if method == "ReadObs" else b""

    @contextmanager
    def serving(self) -> Iterator[int]:
        """Gives its port on 127.0.0.1."""
        handlers = {
            method: grpc.unary_unary_rpc_method_handler(
                lambda request, context, method=method: self.answer(method, request, context)
            )
            for method in ("Reset", *ONE_STEP)
        }
        with ThreadPoolExecutor(1) as pool:
            server = grpc.server(pool, [grpc.method_handlers_generic_handler(SERVICE, handlers)])
            port = server.add_insecure_port("127.0.0.1:0")
            server.start()
            try:
                yield port
            finally:
                server.stop(None).wait()
