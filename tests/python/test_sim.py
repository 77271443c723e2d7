"""Ticks, controls and start states of real replays, with RocketSim."""

import itertools
import json
import warnings

import jsonschema
import numpy as np
import pyarrow as pa
import pytest
import runback as package
from arena import games_meshes
from rollouts import errors_by_kind, rollouts, step_errors
from runback import sim
from test_unknown import read, replaced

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

    arena = sim.soccar_arena(games_meshes())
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
    assert len(sim.load(sim.soccar_arena(games_meshes()), scenario)) == len(
        scenario["frames"][0]["cars"]
    )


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


@pytest.mark.corpus
def test_a_demolished_car_is_kept_and_respawns(corpus):
    match = package.read(corpus / "rocket-league/subtr__recent-ranked-doubles-2026-03-10.replay")
    arena = sim.soccar_arena(games_meshes())
    # The demolition is on frame 5906: within the first scenario, and before the second.
    scenarios = [match.scenarios(frame=5926, before=s, after=4, takeover=0)[0] for s in (2, 0.2)]
    for source in (match, *scenarios):
        cars = sim.load(arena, source, frame=5926)
        assert len(cars) == len(arena.get_cars()) == 4
        arena.step(260)
        assert cars[0].get_state().is_demoed
        arena.step(45)
        assert not cars[0].get_state().is_demoed
    for frame in (5900, 6020):
        assert sim.start_state(match, frame=frame)["demolished"] == []


def test_other_rules_get_a_warning(replay):
    (drill,) = package.read(replay).scenarios(goal=1)
    arena = sim.soccar_arena(games_meshes())
    for change, message in [
        ({"mode": "dropshot"}, "cannot simulate dropshot"),
        ({"mode": "heatseeker"}, "cannot simulate heatseeker"),
        ({"map": "labs_utopia_p"}, "cannot simulate soccar on labs_utopia_p"),
        ({"mutators": ["unlimited boost"]}, "mutators: unlimited boost"),
    ]:
        with pytest.warns(UserWarning, match=message):
            sim.load(arena, drill | change)
    library = sim.rocketsim()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        sim.load(arena, drill)
        sim.load(library.Arena(library.GameMode.HEATSEEKER), drill | {"mode": "heatseeker"})


def test_our_own_walls_stand_in_without_rlgym(python):
    script = """
import sys
sys.modules["rlgym"] = None
from runback import sim
arena, library = sim.soccar_arena(), sim.rocketsim()
place, velocity = library.Vec(2000, 4500, 900), library.Vec(0, 2000, 0)
arena.ball.set_state(library.BallState(pos=place, vel=velocity))
arena.step(60)
print(arena.ball.get_state().vel.y)
sim.soccar_arena("own")
"""
    assert float(python("-c", script).stdout) < -1000


def test_meshes_that_cannot_be_used(tmp_path):
    sim.soccar_arena(games_meshes())
    with pytest.raises(package.Error, match="has other meshes already"):
        sim.soccar_arena("own")
    with pytest.raises(package.Error, match="no collision meshes"):
        sim.soccar_arena(tmp_path)
    (tmp_path / "bad.cmf").write_bytes(b"nonsense")
    with pytest.raises(package.Error, match=r"bad\.cmf: "):
        sim.soccar_arena(tmp_path)


@pytest.mark.parametrize(
    ("key", "attribute"), [("throttle", "ReplicatedThrottle"), ("steer", "ReplicatedSteer")]
)
def test_an_unknown_control_is_null_in_a_scenario(root, replay, tmp_path, key, attribute):
    patched = read(replaced(replay.read_bytes(), f"TAGame.Vehicle_TA:{attribute}"))
    (drill,) = patched.scenarios(goal=1, before=1, after=0)
    cars = [car for frame in drill["frames"] for car in frame["cars"]]
    for control in ("throttle", "steer", "handbrake", "boosting"):
        assert {car[control] is None for car in cars} == {control == key}
    jsonschema.validate(drill, json.loads((root / "docs/scenario.schema.json").read_text()))
    package.write_pack(tmp_path / "one.runback", [drill])
    assert package.read_pack(tmp_path / "one.runback")["drills"] == [drill]
    assert len(sim.start_state(drill)["cars"]) == 4
