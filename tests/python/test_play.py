"""The tables of play and the starts of drills, against what the game recorded.

docs/play.md and docs/scenario.md quote what `pytest -s` prints here.
"""

import itertools
import statistics

import pyarrow
import pytest
import runback

pytestmark = [
    pytest.mark.corpus,
    pytest.mark.release,
    pytest.mark.filterwarnings("ignore:.*the goals are"),
]


def rows(replay, name):
    return pyarrow.table(replay.table(name)).to_pylist()


def share(what, answers):
    answers = list(answers)
    assert len(answers) >= 20
    print(f"{what}: {sum(answers)} of {len(answers)}")
    return sum(answers) / len(answers)


@pytest.fixture(scope="module")
def replays(matches):
    return [runback.read(path) for path in matches]


@pytest.fixture(scope="module")
def plays(replays):
    return [(rows(replay, "shots"), rows(replay, "events")) for replay in replays]


def test_goals_and_credited_shots_lead_back_to_a_touch_by_their_player(plays):
    goals, credits, lags = [], [], []
    for shots, events in plays:
        scorers = {shot["goal"]: shot["player"] for shot in shots}
        for number, goal in enumerate((row for row in events if row["type"] == "goal"), 1):
            goals.append(scorers.get(number) == goal["player"])
        by_frame = {(shot["frame"], shot["player"]): shot for shot in shots}
        for event in (row for row in events if row["type"] == "shot"):
            shot = by_frame.get((event["touch_frame"], event["player"]))
            credits.append(shot is not None and shot["credited"])
            lags += [event["time"] - shot["time"]] if shot else []
    assert share("goals", goals) > 0.95
    assert share("credits", credits) > 0.95
    assert 0.4 < statistics.median(lags) < 1.2
    assert share("uncredited", (not shot["credited"] for shots, _ in plays for shot in shots)) > 0.1


def test_saved_shots_agree_with_the_saves_that_the_game_recorded(plays):
    """A shot's outcome is worked out without the save events."""

    def is_save_of(event, shot):
        return event["team"] != shot["team"] and -0.1 < event["time"] - shot["time"] < 3.5

    def shares(is_saved):
        found, confirmed = [], []
        for shots, events in plays:
            saves = [event for event in events if event["type"] == "save"]
            saved = [shot for shot in shots if is_saved(shot)]
            found += [any(is_save_of(save, shot) for shot in saved) for save in saves]
            confirmed += [any(is_save_of(save, shot) for save in saves) for shot in saved]
        return share("saves found", found), share("saves confirmed", confirmed)

    assert min(shares(lambda shot: shot["outcome"] == "saved")) > 0.6
    assert min(shares(lambda shot: True)) < 0.6
    assert min(shares(lambda shot: shot["outcome"] == "missed")) < 0.6


def test_the_truths_in_file_names(corpus):
    def table(name, wanted):
        return rows(runback.read(corpus / f"rocket-league/carball__{name}.replay"), wanted)

    assert len(table("KICKOFF_3_HITS", "touches")) == 3
    assert table("KICKOFF_3_HITS", "kickoffs")[0]["first_touch_frame"] is not None
    assert all(row["first_touch_frame"] is None for row in table("NO_KICKOFF", "kickoffs"))
    assert max(row["touches"] for row in table("CARRY", "possessions")) > 1


def test_a_kickoff_follows_each_goal_and_possessions_do_not_overlap(replays):
    for replay in replays:
        starts = [row["frame"] for row in rows(replay, "kickoffs")]
        for goal, following in itertools.pairwise(replay.info["goals"]):
            assert any(goal["frame"] < start < following["frame"] for start in starts)
        possessions = rows(replay, "possessions")
        edges = [frame for row in possessions for frame in (row["from_frame"], row["to_frame"])]
        assert edges == sorted(edges)


def frame_at(scenario, time):
    return min(scenario["frames"], key=lambda frame: abs(frame["time"] - time))


def touch_times(scenario, players):
    events = scenario["events"]
    return [row["time"] for row in events if row["type"] == "touch" and row["player"] in players]


def shot_time(scenario):
    goal = next(event for event in scenario["events"] if event["type"] == "goal")
    return max(touch_times(scenario, {goal["player"]}), default=-1)


def is_usable(scenario, defends=False):
    """From the scenario alone, and not from the warning that the chooser gives."""
    start, player = scenario["takeover"]["time"], scenario["focus"]["player"]
    cars = [car for car in frame_at(scenario, start)["cars"] if car["player"] == player]
    at_once = any(0 < time - start < 0.6 for time in touch_times(scenario, {player}))
    in_time = not defends or 1 <= shot_time(scenario) - start <= 6
    return bool(cars) and cars[0]["on_ground"] and not at_once and in_time


def last_defender(replay, goal):
    scenario = replay.scenarios(goal=goal, takeover=0)[0]
    team = replay.info["goals"][goal - 1]["team"]
    teams = {player["id"]: player["team"] for player in scenario["players"]}
    cars = frame_at(scenario, shot_time(scenario))["cars"]
    depths = {car["player"]: car["location"][1] * (1 - 2 * team) for car in cars}
    return max((id for id in depths if teams[id] != team), key=depths.get, default=None)


def test_nine_starts_in_ten_are_usable_and_the_rest_get_a_warning(corpus, replays):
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

    for group, scenarios in groups.items():
        defends = group == "last defenders"
        usable = [is_usable(scenario, defends) for scenario in scenarios]
        assert share(group, usable) >= 0.9
        for scenario, is_good in zip(scenarios, usable, strict=True):
            assert is_good or "no good start" in str(scenario["warnings"]), scenario["source"]
        at_the_moment = [{**each, "takeover": each["focus"]} for each in scenarios]
        assert share(f"{group}, broken", (is_usable(each, defends) for each in at_the_moment)) < 0.9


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
        everyone = {player["id"] for player in scenario["players"]}
        assert scenario["frames"][-1]["time"] - touch_times(scenario, everyone)[0] > 1.5
