"""Replays as RLGym's states, actions and start states, against RLGym's own engine."""

import json
import pickle
import runpy

import lookup_actions
import numpy as np
import pyarrow as pa
import pytest
import runback as package
from rlgym.rocket_league.obs_builders import DefaultObs
from rlgym.rocket_league.sim import RocketSimEngine
from rlgym.rocket_league.state_mutators import FixedTeamSizeMutator
from runback import sim
from runback.rlgym import ReplayMutator, game_state, nearest_actions, steps

pytestmark = [pytest.mark.release, pytest.mark.filterwarnings("ignore:.*the goals are")]


@pytest.fixture(scope="module")
def match(replay):
    return package.read(replay)


def observed(state):
    return np.array(list(DefaultObs().build_obs(list(state.cars), state, {}).values()))


def test_an_observation_is_the_same_before_and_after_rlgyms_engine(match):
    engine, all_steps = RocketSimEngine(), list(steps(match))
    for step in all_steps[::10]:
        assert observed(engine.set_state(step.state, {})) == pytest.approx(
            observed(step.state), abs=1e-4
        )
    assert np.median(np.diff([step.state.tick_count for step in all_steps])) == 8
    cars = [car for step in all_steps for car in step.state.cars.values()]
    for name in ("is_boosting", "has_jumped", "is_holding_jump", "ball_touches"):
        assert 0 < np.mean([bool(getattr(car, name)) for car in cars]) < 0.9, name


@pytest.mark.parametrize("tick_skip", [7, 12])
def test_steps_agree_with_the_arrays(match, tick_skip):
    arrays = match.arrays(fps=120 / tick_skip, team_size=2, controls=True)
    places, actions = arrays.select("observations", "x", "y", "z"), nearest_actions(arrays)
    rows = {time: row for row, time in enumerate(arrays["time"].tolist())}
    misses = []
    for step in steps(match, tick_skip=tick_skip):
        row = rows[step.time]
        for player, action in step.actions.items():
            slot = arrays["player"][row].tolist().index(player)
            assert action == actions[row, slot]
            misses.append(
                np.linalg.norm(step.state.cars[player].physics.position - places[row, slot])
            )
    assert len(misses) > 0.95 * arrays["action_mask"].sum()
    assert np.percentile(misses, 90) < 1
    assert ((actions >= 0) == arrays["action_mask"]).all()


@pytest.mark.parametrize(
    ("on_ground", "controls", "wanted"),
    [
        (1, [0.9, -0.7, 0, -0.7, 0, 0, 0, 1], [1, -1, 0, -1, 0, 0, 0, 1]),
        (1, [-1, 0.2, 0, 0.2, 0, 0, 1, 0], [1, 0, 0, 0, 0, 0, 1, 0]),
        (0, [1, 0, 0.8, 0.1, -0.9, 0, 0, 0], [0, 0, 1, 0, -1, 0, 0, 0]),
        # The table flips sideways by roll, and a gentle stick flips as far as a full one.
        (0, [1, 1, 0, 1, 0, 1, 0, 0], [0, 0, 0, 0, 1, 1, 0, 1]),
        (0, [1, 0, -0.4, -0.4, 0, 1, 0, 0], [0, 0, -1, 0, -1, 1, 0, 1]),
        (0, [1, 0, 0.2, 0.2, 0, 1, 0, 0], [0, 0, 0, 0, 0, 1, 0, 0]),
    ],
)
def test_the_nearest_action_has_the_same_effect(match, on_ground, controls, wanted):
    arrays = match.arrays(fps=1, controls=True)
    arrays["controls"][0, 0] = controls
    for name, value in (("on_ground", on_ground), ("has_flip", 1)):
        arrays["observations"][0, 0, arrays.features["observations"].index(name)] = value
    assert lookup_actions.TABLE[nearest_actions(arrays)[0, 0]].tolist() == wanted


@pytest.mark.corpus
@pytest.mark.full
def test_the_nearest_action_drives_on_near_to_the_replay(matches):
    errors = lookup_actions.measure([package.read(matches[4])], 10)
    nearest, broken = errors[lookup_actions.NEAREST], errors[lookup_actions.BROKEN]
    for kind, limit in (("floor", 8), ("jump", 25)):
        assert np.median(nearest[kind].uu) < limit < np.median(broken[kind].uu), kind
    assert np.median(nearest["air"].degrees) < 6 < np.median(broken["air"].degrees)
    plain = errors[lookup_actions.PLAIN]
    assert np.median(nearest["flip"].degrees) < 11 < np.median(plain["flip"].degrees)


def test_the_mutator_takes_replays_scenarios_and_packs(match, replay, tmp_path):
    drills = match.scenarios()
    package.write_pack(tmp_path / "mine.runback", drills)
    (tmp_path / "one.json").write_text(json.dumps(drills[0]))
    assert len(ReplayMutator([tmp_path / "mine.runback", tmp_path / "one.json"])) == len(drills) + 1
    assert (
        len(ReplayMutator(replay)) == len(ReplayMutator(match)) > len(ReplayMutator(match, every=5))
    )

    engine, shared = RocketSimEngine(), {}
    state = engine.create_base_state()
    pickle.loads(pickle.dumps(ReplayMutator(drills[0]))).apply(state, shared)
    assert shared["start"] == sim.start_state(drills[0])
    assert list(state.cars) == ["blue-0", "blue-1", "orange-0", "orange-1"]
    state = engine.set_state(state, shared)
    assert observed(state) == pytest.approx(observed(game_state(drills[0])), abs=1e-4)


def test_the_mutator_keeps_the_teams_that_it_finds(match):
    def mutated(size):
        state = RocketSimEngine().create_base_state()
        FixedTeamSizeMutator(size, size).apply(state, {})
        state.cars = {f"my-{agent}": car for agent, car in state.cars.items()}
        ReplayMutator(match).apply(state, {})
        return state.cars

    assert [(agent[:6], car.team_num) for agent, car in mutated(2).items()] == [
        *[("my-blu", 0)] * 2,
        *[("my-ora", 1)] * 2,
    ]
    with pytest.raises(package.Error, match="no moment of 3v3"):
        mutated(3)


def test_bad_input(match):
    (drill,) = match.scenarios(goal=1)
    dropshot = drill | {"mode": "dropshot"}
    for call, message in [
        (lambda: game_state(dropshot), "this is dropshot on"),
        (lambda: steps(match, tick_skip=0), "tick_skip must be"),
        (lambda: nearest_actions(match.arrays(fps=1)), "controls=True"),
        (lambda: nearest_actions(match.arrays(fps=1, controls=True), [1, 2]), "eight numbers"),
        (lambda: ReplayMutator([]), "no moment"),
        (lambda: ReplayMutator([{}]), "not a scenario"),
        (lambda: ReplayMutator([3]), "not a Rocket League replay"),
    ]:
        with pytest.raises(package.Error, match=message):
            call()
    with pytest.warns(UserWarning, match="left out, since it is dropshot"):
        assert len(ReplayMutator([dropshot, drill])) == 1


@pytest.mark.corpus
def test_a_demolished_car_respawns_in_rlgym(corpus):
    match = package.read(corpus / "rocket-league/subtr__recent-ranked-doubles-2026-03-10.replay")
    engine = RocketSimEngine()
    state = engine.set_state(game_state(match, frame=5926), {})
    assert [car.is_demoed for car in state.cars.values()] == [True, False, False, False]
    state = engine.step(dict.fromkeys(state.cars, np.zeros((300, 8))), {})
    assert not state.cars[0].is_demoed


@pytest.mark.corpus
@pytest.mark.full
def test_the_steps_of_a_match_have_every_car_and_touch(corpus):
    match = package.read(corpus / "rocket-league/subtr__recent-ranked-doubles-2026-03-10.replay")
    states = [step.state for step in steps(match)]
    assert {len(state.cars) for state in states} == {4}
    touches = sum(car.ball_touches for state in states for car in state.cars.values())
    assert touches == pytest.approx(len(pa.table(match.table("touches"))), abs=2)


@pytest.mark.corpus
def test_both_cars_of_a_duel_can_be_demolished(corpus):
    match = package.read(corpus / "rocket-league/carball__WEIRD_KICKOFFS.replay")
    assert len(ReplayMutator(match, every=0.25)) > 50


@pytest.mark.full
def test_the_example_learns(root, replay, capsys):
    runpy.run_path(root / "examples/rlgym_training.py")["main"]([replay] * 2, 2000, 2)
    lines = capsys.readouterr().out.splitlines()
    clone, commonest = (float(line.split("%")[0].split()[-1]) for line in lines[1:3])
    assert clone > commonest
    assert lines[-1].startswith("After more training")
