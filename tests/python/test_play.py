"""The tables of play, against what the game recorded.

docs/play.md quotes what `pytest -s` prints here.
"""

import itertools
import statistics

import pytest
import runback
from tallies import rows, share

pytestmark = [
    pytest.mark.corpus,
    pytest.mark.release,
    pytest.mark.filterwarnings("ignore:.*the goals are"),
]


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
