"""What a moment cost, and whether mistakes and habits are real, on matches not tuned on."""

import mistakes
import pytest
import reviews
from real_moments import full_matches

pytestmark = pytest.mark.corpus


@pytest.fixture(scope="module")
def unseen(corpus):
    return full_matches(corpus / "rocket-league", tuned_on=False)


@pytest.mark.parametrize("kind", ["overcommit", "beaten", "own-goal"])
def test_goals_against_follow_a_mistake(unseen, kind):
    sides = mistakes.sides_of(unseen)
    assert mistakes.compare(sides, kind, strict=False).deviations > 3
    assert mistakes.compare(sides, kind, strict=False, broken=True).deviations < 2


def test_impacts_have_the_right_sign(unseen):
    moments = [
        moment for match in unseen for moment in match.moments if moment["impact"] is not None
    ]

    def mean_impact(kind, result=None):
        own = [m["impact"] for m in moments if m["kind"] == kind and result in (None, m["result"])]
        return sum(own) / len(own)

    assert mean_impact("conceded") < -0.5 < mean_impact("missed") < 0 < mean_impact("save")
    assert mean_impact("fifty", "lost") < 0 < mean_impact("fifty", "won") < mean_impact("scored")


def test_a_goal_against_is_blamed_only_on_an_own_moment_before_it(unseen):
    blamed = []
    for match in unseen:
        for goal in (moment for moment in match.moments if moment["kind"] == "conceded"):
            blamed.append(goal["cause"] is not None)
            assert goal["cause"] is None or any(
                (moment["kind"], moment["player"]) == (goal["cause"], goal["player"])
                and 0 <= goal["frame"] - moment["frame"] < 15 * 30
                for moment in match.moments
            )
    assert 0.1 < sum(blamed) / len(blamed) < 0.6


def test_a_review_finds_planted_habits_and_few_others(unseen, runback):
    files = [match.path for match in unseen]
    alarms = reviews.false_alarms(runback.path, files, 15)
    assert alarms.clear < 0.08 * alarms.figures < alarms.listed
    assert any(reviews.planted_habits(runback.path, files))
