"""Who waits to respawn at a moment. Neither a replay nor a scenario has a car for them."""

import weakref
from collections.abc import Iterator
from typing import NamedTuple

import pyarrow as pa

from runback._common import Json
from runback._rocket_league import Replay

RESPAWN_SECONDS = 3.0
# A recording shows the new car a little late. Whoever is away for longer has left the match.
LONGEST_WAIT = 4.0


class Absence(NamedTuple):
    player: int
    seen_at: int  # a frame that has the car
    since: float

    def wait_at(self, time: float) -> float | None:
        """Never 0, which a simulator takes for a car that is alive."""
        if not -0.1 <= time - self.since < LONGEST_WAIT:
            return None
        return min(max(RESPAWN_SECONDS - (time - self.since), 1 / 120), RESPAWN_SECONDS)


class History(NamedTuple):
    absences: list[Absence]
    times: dict[int, float]  # by frame


_histories: weakref.WeakKeyDictionary[Replay, History] = weakref.WeakKeyDictionary()


def history_of(source: Replay | Json) -> History:
    if not isinstance(source, Replay):
        times = {frame["frame"]: frame["time"] for frame in source["frames"]}
        return History(list(absences_in_scenario(source)), times)
    if source not in _histories:
        events, frames = (pa.table(source.table(name)) for name in ("events", "frames"))
        absences = [
            Absence(event["victim"], max(0, event["frame"] - 1), event["time"])
            for event in events.select(["type", "victim", "frame", "time"]).to_pylist()
            if event["type"] == "demolition" and event["victim"] is not None
        ]
        _histories[source] = History(absences, dict(enumerate(frames["time"].to_pylist())))
    return _histories[source]


def absences_in_scenario(scenario: Json) -> Iterator[Absence]:
    start = scenario["frames"][0]["time"]
    for player in (each["id"] for each in scenario["players"]):
        with_car = [
            frame
            for frame in scenario["frames"]
            if any(car["player"] == player for car in frame["cars"])
        ]
        # A car that appears so soon was demolished before the scenario begins.
        if with_car and start < with_car[0]["time"] < start + LONGEST_WAIT:
            since = min(start, with_car[0]["time"] - RESPAWN_SECONDS)
            yield Absence(player, with_car[0]["frame"], since)
        for event in scenario.get("events", []):
            if event["type"] == "demolition" and event.get("victim") == player and with_car:
                earlier = [frame for frame in with_car if frame["time"] < event["time"]]
                yield Absence(player, (earlier or with_car)[-1]["frame"], event["time"])
