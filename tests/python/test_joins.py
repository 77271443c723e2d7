from collections import Counter
from pathlib import Path
from typing import Any

import pyarrow as pa
import pytest
import runback

pytestmark = pytest.mark.release
OPTIONS = [{}, {"live": True}, {"fps": 10}, {"fps": 2, "live": True}, {"fps": 120}]


def assert_events_join(replay, options):
    events, frames, balls = (
        pa.table(replay.table(name, **options)).to_pydict()
        for name in ("events", "frames", "balls")
    )
    assert events["type"].count("goal") == len(replay.info["goals"]) > 0
    assert set(events["frame"]) <= set(frames["frame"])
    with_ball = set(balls["frame"])
    for kind, frame, own in zip(
        events["type"], events["frame"], events["recorded_frame"], strict=True
    ):
        if kind in ("goal", "touch"):
            assert frame in with_ball
            assert abs(own - frame) <= 30 / options.get("fps", 30) + 2


@pytest.mark.parametrize("options", OPTIONS)
def test_events_join_to_frames_and_balls(replay, options):
    assert_events_join(runback.read(replay), options)


@pytest.mark.corpus
@pytest.mark.filterwarnings("ignore:.*the goals are")
@pytest.mark.parametrize("options", OPTIONS[:4])
def test_the_same_on_real_matches(matches, options):
    for path in matches[::3]:
        assert_events_join(runback.read(path), options)


def test_frames_have_the_episodes_of_the_arrays(replay):
    match = runback.read(replay)
    frames = pa.table(match.table("frames")).to_pydict()
    in_play = [episode for episode in frames["episode"] if episode is not None]
    assert in_play == list(match.arrays()["episode"])
    assert set(in_play) == {0, 1}


def rows_of(replay: runback.Replay, name: str, **options: Any) -> list[dict[str, Any]]:
    return list(pa.table(replay.table(name, **options)).to_pylist())


def assert_each_event_has_its_state(replay: runback.Replay, options: dict[str, Any]) -> None:
    frames = Counter(row["frame"] for row in rows_of(replay, "event_frames", **options))
    balls = {
        row["frame"]: row for row in rows_of(replay, "event_balls", **options) if row["ball"] == 0
    }
    cars = Counter(
        (row["frame"], row["player"]) for row in rows_of(replay, "event_cars", **options)
    )
    assert set(frames.values()) == set(cars.values()) == {1}
    for row in rows_of(replay, "touches") + rows_of(replay, "shots"):
        assert (row["frame"], row["player"]) in cars
        assert balls[row["frame"]]["state_frame"] == row["frame"]
    for row in rows_of(replay, "kickoffs"):
        assert {row["frame"], row["first_touch_frame"], row["goal_frame"]} <= {None, *frames}
    for row in rows_of(replay, "events", **options):
        frame = row["recorded_frame"]
        assert frame in frames
        if row["type"] not in ("join", "leave", "demolition"):
            assert frame in balls
            assert row["player"] is None or (frame, row["player"]) in cars
        assert row["victim"] is None or (frame, row["victim"]) in cars


@pytest.mark.parametrize("options", OPTIONS)
def test_each_event_has_its_state(replay: Path, options: dict[str, Any]) -> None:
    assert_each_event_has_its_state(runback.read(replay), options)


@pytest.mark.corpus
@pytest.mark.filterwarnings("ignore:.*the goals are")
def test_each_real_event_has_its_state(matches: list[Path]) -> None:
    for path in matches[::6]:
        assert_each_event_has_its_state(runback.read(path), {"fps": 1, "live": True})


@pytest.mark.parametrize(
    ("name", "key"), [("frames", "frame"), ("balls", "ball"), ("cars", "player")]
)
def test_the_state_at_an_event_is_the_row_of_its_frame(replay: Path, name: str, key: str) -> None:
    match = runback.read(replay)
    whole = {(row["frame"], row[key]): row for row in rows_of(match, name)}
    at_events = rows_of(match, f"event_{name}", fps=1, live=True)
    assert len(at_events) > 5
    for row in at_events:
        row["frame"] = row.pop("state_frame")
        expected = whole[row["frame"], row[key]]
        assert row | {"time": None} == expected | {"time": None}


def test_a_demolished_car_has_its_last_state(replay: Path) -> None:
    match = runback.read(replay)
    (event,) = (row for row in rows_of(match, "events") if row["type"] == "demolition")
    shown = {
        row["player"]: row["state_frame"]
        for row in rows_of(match, "event_cars")
        if row["frame"] == event["frame"]
    }
    assert shown.pop(event["victim"]) == event["frame"] - 1
    assert list(shown.values()) == [event["frame"]] * 3
