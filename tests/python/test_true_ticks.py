"""Ticks and inputs against the truth of a simulated match. `pytest -s` prints the figures."""

import statistics

import numpy as np
import pyarrow as pa
import pytest
import runback as package
from rollouts import INPUTS, by_player, columns_of, stacked
from simulated_match import BALL, write_match

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def match(fixture_program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("simulated")
    path, ticks, true_ticks = write_match(fixture_program("write_match"), folder, 120, seed=7)
    return package.read(path), ticks, true_ticks


@pytest.fixture(scope="module")
def records(match):
    """Each record's fitted tick, true tick and frame time."""
    replay, _, true_ticks = match
    rows = [row | {"player": BALL} for row in pa.table(replay.table("balls")).to_pylist()]
    rows += pa.table(replay.table("cars")).to_pylist()
    moving = (row for row in rows if row["recorded"] and abs(row["vx"]) + abs(row["vy"]) > 100)
    return np.array(
        [(row["tick"], true_ticks[row["player"], row["frame"]], row["time"]) for row in moving]
    )


@pytest.fixture(scope="module")
def offset(records):
    """No replay shows how long all records took from the server."""
    return statistics.mode((records[:, 0] - records[:, 1]).astype(int).tolist())


def test_ticks(records, offset):
    fitted, true, time = records.T
    errors = fitted - true - offset
    early, late = np.mean(errors < 0), np.mean(errors > 0)
    by_frames = np.round(time * 120) - true
    best_by_frames = np.mean(by_frames == statistics.mode(by_frames.tolist()))
    print(f"\n{len(errors)} records: {early:.1%} early, {late:.1%} late, ", end="")
    print(f"{np.mean(abs(errors) > 1):.1%} by over one; frames give {best_by_frames:.0%} right")
    assert early + late < 0.1
    assert best_by_frames < 0.5


def pairs(match, offset):
    """For each player: our columns, and the true states and actions of the same ticks."""
    replay, ticks, _ = match
    for player, car in by_player(columns_of(replay, "cars")).items():
        true = [ticks[max(0, tick - offset)] for tick in car["tick"]]
        yield car, [states[player] for states, _ in true], np.array([a[player] for _, a in true])


def test_states_between_records(match, offset):
    errors = np.concatenate(
        [
            np.linalg.norm(stacked(car, "x y z") - [s.pos.as_tuple() for s in states], axis=1)
            for car, states, _ in pairs(match, offset)
        ]
    )
    print("\nuu from the true place:", np.percentile(errors, [50, 90]).round(2))
    assert np.median(errors) < 0.5


def test_air_inputs(match, offset):
    ours, true = [], []
    for car, states, actions in pairs(match, offset):
        # A flip locks the pitch for 0.95 s.
        free = [s.pos.z > 80 and not s.is_on_ground and not s.has_flipped for s in states]
        ours.append(stacked(car, INPUTS)[free, 2:5])
        true.append(actions[free, 2:5])
    ours, true = np.concatenate(ours), np.concatenate(true)
    too_high, too_low = np.mean(ours - true > 0.25, axis=0), np.mean(true - ours > 0.25, axis=0)
    print(f"\n{len(ours)} ticks, pitch, yaw and roll over 0.25 off:", too_high, too_low)
    assert (too_high + too_low < 0.2).all()
    assert (np.mean(abs(true) > 0.25, axis=0) > 0.5).all(), "a pilot that does nothing must fail"


def test_flip_cancels(match, offset):
    ours, true = [], []
    for car, states, actions in pairs(match, offset):
        for pitch, state, action in zip(car["pitch_input"], states, actions, strict=True):
            forward = state.flip_rel_torque.y
            flips = state.has_flipped and 0.1 < state.flip_time < 0.65 and state.pos.z > 60
            if flips and abs(forward) > 0.5 and abs(action[2]) != 0.5:
                ours.append(pitch * forward > 0.4)
                true.append(action[2] * forward > 0.4)
    ours, true = np.array(ours), np.array(true)
    missed, invented = np.mean(~ours[true]), np.mean(ours[~true])
    print(f"\n{true.sum()} ticks of cancel: {missed:.1%} missed; {invented:.1%} of others invented")
    assert missed < 0.25
    assert invented < 0.25


def rises(values):
    return np.flatnonzero(np.diff(np.array(values, dtype=int)) > 0) + 1


def test_presses(match, offset):
    errors, holds, extra = [], [], 0
    for car, states, actions in pairs(match, offset):
        ours = rises(car["jump_input"])
        moves = [s.is_jumping + s.has_double_jumped + s.has_flipped for s in states]
        true = rises(moves) - 1
        extra += sum(abs(true - press).min() > 6 for press in ours)
        for press in true:
            found = ours[abs(ours - press).argmin()]
            errors.append(found - press)
            if states[press].is_on_ground:
                holds.append(car["jump_input"][found:].argmin() - actions[press:, 5].argmin())
    errors, holds = np.array(errors), np.array(holds)
    print(f"\n{len(errors)} presses: {np.mean(errors == 0):.0%} on their tick, ", end="")
    print(f"{np.mean(abs(errors) <= 1):.0%} within one, {np.sum(abs(errors) > 6)} missed, ", end="")
    print(f"{extra} invented; {np.mean(abs(holds) <= 1):.0%} of jumps held within a tick")
    assert np.mean(abs(errors) <= 1) > 0.8
    assert extra < 0.05 * len(errors)


@pytest.mark.parametrize("fps", [None, 7.5, 15, 30, 240])
def test_every_press_shows_after_a_release(match, fps):
    def count(rate):
        cars = pa.table(match[0].table("cars", fps=rate))
        own = cars["player"].to_numpy() == 0
        return len(rises(cars["jump_input"].to_numpy()[own]))

    assert count(fps) == count(120) > 20


def test_the_controls_array_is_that_of_the_table(match):
    replay = match[0]
    arrays = replay.arrays(fps=15, team_size=2, controls=True, causal=True)
    names = ["throttle", "steer", "pitch", "yaw", "roll", "jump", "boost", "handbrake"]
    assert arrays.features["controls"] == names
    cars = pa.table(replay.table("cars", fps=15, live=True))
    table = np.stack([cars[name].to_numpy() for name in INPUTS], axis=1).reshape(-1, 4, 8)
    assert (arrays["controls"][:-1] == table[:-1].astype(np.float32)).all()
    assert "controls" not in replay.arrays()
