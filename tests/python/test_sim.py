"""Ticks, controls and start states of real replays, with RocketSim and RLGym."""

import itertools
import json
import runpy

import numpy as np
import pyarrow as pa
import pytest
import runback as package
from rollouts import errors_by_kind, rollouts, step_errors
from runback import sim

pytestmark = [pytest.mark.release, pytest.mark.filterwarnings("ignore:.*the goals are")]


@pytest.fixture(scope="module")
def real(matches):
    return [package.read(path) for path in matches[4:6]]


def medians(real, *fault):
    tries = itertools.chain.from_iterable(rollouts(replay, 12, *fault) for replay in real)
    return {
        kind: (np.median(errors.uu), np.median(errors.degrees))
        for kind, errors in errors_by_kind(tries).items()
    }


@pytest.mark.corpus
def test_rocketsim_drives_on_to_our_later_state(real):
    limits = {"air": (1, 1.5), "floor": (5, 1.5), "jump": (8, 3), "flip": (5, 6), "wall": (8, 3)}
    found = medians(real)
    for kind, limit in limits.items():
        assert (np.array(found[kind]) < limit).all(), (kind, found[kind])
    assert np.median(step_errors(real[0])) < 5

    without_ours = medians(real, lambda inputs: inputs * [1, 1, 0, 0, 0, 0, 1, 1])
    assert without_ours["air"][1] > limits["air"][1]
    assert without_ours["jump"][0] > limits["jump"][0]


@pytest.mark.corpus
@pytest.mark.parametrize(
    "name",
    [
        "boxcars__51235",
        "boxcars__e4598",
        "boxcars__d5d6c",
        "boxcars__spike_rush",
        "carball__3_STEALS",
        "subtr__post-eac-ranked-duel-2026-04-28-b",
    ],
)
def test_every_record_is_among_the_ticks_unchanged(corpus, name):
    replay = package.read(corpus / f"rocket-league/{name}.replay")
    columns = ["tick", "pitch", "yaw", "roll", "qw"]
    columns += [kind + axis for kind in ("", *"qvw") for axis in "xyz"]

    def records(table, fps):
        rows = pa.table(replay.table(table, fps=fps))
        recorded = rows.filter(rows["recorded"]).select(columns)
        return set(zip(*recorded.to_pydict().values(), strict=True))

    for table in ("balls", "cars"):
        assert records(table, None) == records(table, 120)
    cars = pa.table(replay.table("cars"))
    delays = cars["time"].to_numpy() * 120 - cars["tick"].to_numpy()
    assert -2 < delays.min() < delays.max() < 16


def test_a_scenario_and_its_replay_give_the_same_start(replay):
    match = package.read(replay)
    (scenario,) = match.scenarios(goal=1)
    frame = next(f["frame"] for f in scenario["frames"] if f["cars"][0]["jumped"]) + 3
    ours = sim.start_state(scenario, frame=frame)
    # A scenario's times are rounded to ticks from its own first frame.
    times = [(4 * frame + shift) / 120 for shift in (-1, 0, 1)]
    assert ours["cars"] in [sim.start_state(match, time=time)["cars"] for time in times]

    arena = sim.soccar_arena()
    arena.add_car(0)
    cars = sim.load(arena, scenario, frame=frame)
    assert len(arena.get_cars()) == len(cars) == 4
    jumper = cars[0].get_state()
    assert jumper.pos.as_tuple() == pytest.approx(ours["cars"][0]["location"], abs=0.01)
    assert (jumper.has_jumped, jumper.is_jumping, jumper.has_flipped) == (True, True, False)
    assert 0.08 < jumper.jump_time < 0.16
    assert jumper.boost == pytest.approx(ours["cars"][0]["boost"])
    absent = [pad for pad in arena.get_boost_pads() if not pad.get_state().is_active]
    assert len(absent) == len(ours["absent_pads"]) > 0


def test_a_stored_scenario_without_ticks_loads(root):
    (path,) = root.glob("tests/stored/scenario-1*.json")
    scenario = json.loads(path.read_text())
    assert "tick" not in scenario["frames"][0]["cars"][0]
    assert len(sim.load(sim.soccar_arena(), scenario)) == len(scenario["frames"][0]["cars"])


def test_a_moment_that_is_not_there(replay):
    match = package.read(replay)
    for choice, message in [
        ({}, "either frame or time"),
        ({"time": 25.0}, "nothing was recorded at 25 s"),
        ({"time": float("nan")}, "nothing was recorded"),
        ({"frame": 10**6}, "no frame 1000000"),
    ]:
        with pytest.raises(package.Error, match=message):
            sim.start_state(match, **choice)


def test_the_example_resets_rlgym(root, replay):
    example = runpy.run_path(root / "examples/rlgym_start_states.py")
    match = package.read(replay)
    mutator = example["ReplayMutator"]([match], seed=1)
    environment = example["environment_with"](mutator)
    for _ in range(5):
        environment.reset()
        state, start = environment.state, mutator.last_start
        assert state.ball.position == pytest.approx(start["ball"]["location"], abs=0.01)
        for car, recorded in zip(state.cars.values(), start["cars"], strict=True):
            assert car.physics.forward == pytest.approx(recorded["forward"], abs=1e-4)
            assert car.team_num == recorded["team"]
            assert car.boost_amount == pytest.approx(recorded["boost"])
        assert np.count_nonzero(state.boost_pad_timers) == len(start["absent_pads"])
        environment.step({agent: np.array([0]) for agent in environment.agents})
