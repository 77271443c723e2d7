"""The danger model, against the goals of matches that it was not trained on.

docs/play.md quotes what `pytest -s` prints here.
"""

import numpy as np
import pytest
import runback
from tallies import rows

pytestmark = [
    pytest.mark.corpus,
    pytest.mark.release,
    pytest.mark.filterwarnings("ignore:.*the goals are"),
]
TEAMS = ("blue", "orange")


@pytest.fixture(scope="module")
def unseen(corpus, root):
    names = (root / "tests/unseen_matches.txt").read_text().split()
    return [runback.read(corpus / "rocket-league" / name) for name in names]


def forecasts(replay):
    """Each team's chance on every tenth frame, and whether the team scored within 5 s."""
    goals = [event for event in rows(replay, "events") if event["type"] == "goal"]
    return [
        (
            row[name],
            any(goal["team"] == team and 0 <= goal["time"] - row["time"] <= 5 for goal in goals),
        )
        for row in rows(replay, "danger")[::10]
        for team, name in enumerate(TEAMS)
        if row[name] is not None
    ]


def auc(chances, scored):
    others = np.sort(chances[~scored])
    return np.searchsorted(others, chances[scored]).mean() / len(others)


def gain_over_a_constant(chances, scored):
    def loss(chance):
        return -np.log(np.where(scored, chance, 1 - chance).clip(1e-9)).mean()

    return 1 - loss(chances) / loss(scored.mean())


def is_good(chances, scored):
    return auc(chances, scored) >= 0.89 and gain_over_a_constant(chances, scored) >= 0.32


@pytest.fixture(scope="module")
def samples(unseen):
    chances, scored = np.array([each for replay in unseen for each in forecasts(replay)]).T
    return chances, scored.astype(bool)


def test_danger_foretells_goals(samples):
    print(f"AUC {auc(*samples):.3f}, log loss {gain_over_a_constant(*samples):.1%} lower")
    assert is_good(*samples)


def test_a_broken_model_does_not(samples):
    chances, scored = samples
    assert not is_good(chances.reshape(-1, 2)[:, ::-1].ravel(), scored), "teams swapped"
    assert not is_good(np.roll(chances, 12), scored), "two seconds late"
    assert not is_good(chances / 4, scored), "too low"
    assert not is_good(np.sqrt(chances), scored), "too high"


def test_shots_with_more_xg_go_in_more_often(unseen):
    shots = [shot for replay in unseen for shot in rows(replay, "shots") if shot["xg"] is not None]
    chances = np.array([shot["xg"] for shot in shots])
    scored = np.array([shot["outcome"] == "goal" for shot in shots])
    print(f"{len(shots)} shots: {chances.sum():.0f} xg, {scored.sum()} goals")
    print(f"AUC {auc(chances, scored):.2f}")
    assert auc(chances, scored) > 0.7
    assert 0.67 < chances.sum() / scored.sum() < 1.5


def test_another_mode_has_no_danger(corpus):
    replay = runback.read(corpus / "rocket-league/boxcars__07e9.replay")
    assert {row[name] for row in rows(replay, "danger") for name in TEAMS} == {None}
    assert {shot["xg"] for shot in rows(replay, "shots")} == {None}
