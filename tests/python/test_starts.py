"""The starts of drills, against evidence that did not choose them.

The chooser goes by our estimates of touches and wheels. Here touches come from the ball's records,
and wheels from RocketSim. docs/scenario.md quotes what `pytest -s` prints.
"""

import functools
import itertools
import math

import pytest
import runback
from arena import games_meshes
from runback import sim
from tallies import rows, share

pytestmark = [
    pytest.mark.corpus,
    pytest.mark.release,
    pytest.mark.filterwarnings("ignore:.*the goals are"),
]


def frame_at(scenario, time):
    return min(scenario["frames"], key=lambda frame: abs(frame["time"] - time))


def touches_in(scenario):
    """When, and by whom, the ball's recorded flight was changed with a car beside it."""
    rows = [(frame, frame["balls"][0]) for frame in scenario["frames"] if frame["balls"]]
    recorded = [(frame, ball) for frame, ball in rows if ball["recorded"]]
    for (earlier, before), (frame, ball) in itertools.pairwise(recorded):
        x, y, z = before["velocity"]
        falling = (x, y, z - 650 * (frame["time"] - earlier["time"]))
        bounces = ball["location"][2] < 200 and math.dist(ball["velocity"][:2], (x, y)) < 400
        if math.dist(ball["velocity"], falling) < 100 or (bounces and z < -100):
            continue
        for car in frame["cars"]:
            if math.dist(car["location"], ball["location"]) < 250:
                yield frame["time"], car["player"]


def touch_times(scenario, players):
    return [time for time, player in touches_in(scenario) if player in players]


def shot_time(scenario):
    goal = next(event for event in scenario["events"] if event["type"] == "goal")
    return max(touch_times(scenario, {goal["player"]}), default=-1)


@functools.cache
def arena():
    return sim.soccar_arena(games_meshes())


def has_wheels_down(scenario):
    car = sim.load(arena(), scenario).get(scenario["focus"]["player"])
    arena().step(1)
    return car is not None and car.get_state().is_on_ground


def is_usable(scenario, defends=False):
    start, player = scenario["takeover"]["time"], scenario["focus"]["player"]
    at_once = any(0 < time - start < 1.5 for time in touch_times(scenario, {player}))
    in_time = not defends or shot_time(scenario) - start >= 1
    return has_wheels_down(scenario) and not at_once and in_time


def last_defender(replay, goal):
    scenario = replay.scenarios(goal=goal, takeover=0)[0]
    team = replay.info["goals"][goal - 1]["team"]
    teams = {player["id"]: player["team"] for player in scenario["players"]}
    cars = frame_at(scenario, shot_time(scenario))["cars"]
    depths = {car["player"]: car["location"][1] * (1 - 2 * team) for car in cars}
    return max((id for id in depths if teams[id] != team), key=depths.get, default=None)


@pytest.mark.full
@pytest.mark.filterwarnings("ignore:.*(cannot simulate|does not apply)")
def test_nine_starts_in_ten_are_usable(corpus, replays):
    groups = {"marks": [], "scorers": [], "last defenders": []}
    for path in sorted(corpus.glob("rocket-league/*.replay")):
        if runback.read_marks(path)["marks"]:
            groups["marks"] += runback.read(path).scenarios()
    for replay in replays:
        for number, goal in enumerate(replay.info["goals"], 1):
            defender = last_defender(replay, number)
            for group, player in (("scorers", goal["player"]), ("last defenders", defender)):
                if player is not None:
                    groups[group] += replay.scenarios(goal=number, player=player)

    for group, cut in groups.items():
        scenarios = [each for each in cut if each["mode"] == "soccar"]
        defends = group == "last defenders"
        usable = [is_usable(scenario, defends) for scenario in scenarios]
        assert share(group, usable) >= 0.9
        warned = ["no good start" in str(scenario["warnings"]) for scenario in scenarios]
        assert share(f"{group}, usable or warned of", map(max, usable, warned)) >= 0.9
        at_the_moment = [{**each, "takeover": each["focus"]} for each in scenarios]
        assert share(f"{group}, broken", (is_usable(each, defends) for each in at_the_moment)) < 0.9

    # Only a mistake long before the shot, or a player far from the ball, makes a long wait.
    waits = [shot_time(each) - each["takeover"]["time"] for each in groups["last defenders"]]
    assert share("last defenders, at most 6 s before the shot", [wait <= 6 for wait in waits]) > 0.7


def test_starts_that_were_once_bad(corpus):
    duel = runback.read(corpus / "rocket-league/subtr__post-eac-ranked-duel-2026-04-28-b.replay")
    assert is_usable(duel.scenarios(goal=1)[0])
    assert is_usable(duel.scenarios(goal=7, player=1)[0], defends=True)

    name = "subtr__squishy-ranked-doubles-flip-reset-miss-2026-03-01.replay"
    doubles = runback.read(corpus / "rocket-league" / name)
    (scenario,) = doubles.scenarios(goal=1)
    first = rows(doubles, "kickoffs")[0]
    start = frame_at(scenario, scenario["takeover"]["time"])["frame"]
    assert not first["frame"] < start <= first["first_touch_frame"]


def test_a_kickoff_starts_on_the_spot_and_lasts_until_it_is_decided(replays):
    scenarios = [each for replay in replays for each in replay.scenarios(kind="kickoff", player=0)]
    assert len(scenarios) > 20
    for scenario in scenarios:
        start = frame_at(scenario, scenario["takeover"]["time"])
        assert start["balls"][0]["location"][:2] == [0, 0]
        assert all(sum(map(abs, car["velocity"][:2])) < 300 for car in start["cars"])
        leaves = next(each for each in scenario["frames"] if any(each["balls"][0]["location"][:2]))
        assert scenario["frames"][-1]["time"] - leaves["time"] > 1.4
