"""Whether drills are fair, on a seeded sample of matches that were not tuned on.

`./dev bench --only accuracy` measures all of them.
"""

import math
import random
from collections import Counter
from dataclasses import replace

import bots
import fairness
import pytest
from arena import games_meshes
from real_moments import full_matches
from runback.practice import rehearse

pytestmark = [
    pytest.mark.corpus,
    pytest.mark.release,
    pytest.mark.filterwarnings("ignore:.*the goals are"),
]
SEED = 27


def share(answers):
    return sum(answers) / len(answers)


def is_within(answers, most):
    """A sample is too small to show a rate of 1%, so it may be over the limit by chance."""
    count = len(answers)
    assert count >= 5
    chances = (
        math.comb(count, hits) * most**hits * (1 - most) ** (count - hits)
        for hits in range(sum(answers), count + 1)
    )
    return sum(chances) >= 0.05


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("drills")


@pytest.fixture(scope="module")
def drills(corpus):
    paths = [match.path for match in full_matches(corpus / "rocket-league", tuned_on=False)]
    random.Random(SEED).shuffle(paths)
    found = []
    for number, path in enumerate(paths):
        found += fairness.drills_in([path], SEED + number)
        kinds = Counter(drill.kind for drill in found)
        if min(kinds["scored"], kinds["whiff"], kinds["conceded"]) >= 7:
            break
    return found


@pytest.fixture(scope="module")
def faults(runback, folder, drills):
    return fairness.faults(runback.path, folder, drills)


@pytest.fixture(scope="module")
def searched(runback, folder, drills):
    """Some drills of each sort, each with the line that the driver `best` gives."""
    found = {}
    for sort, some in (
        ("scored", [drill for drill in drills if drill.kind == "scored"]),
        ("mistakes", [drill for drill in drills if drill.is_mistake]),
    ):
        sample = random.Random(SEED).sample(some, 7)
        options = ("--driver", "best", "--meshes", games_meshes())  # Python's arena has those
        lines = bots.rehearsed(runback.path, folder, [each.scenario for each in sample], *options)
        found[sort] = list(zip(sample, lines, strict=True))
    return found


@pytest.mark.parametrize(
    ("fault", "most"),
    [
        ("An idle car succeeds", 0.01),
        ("The recorded whiff succeeds", 0.1),
        ("Any recorded mistake succeeds", 0.1),
        ("A set-up touch wins a whiff or an aerial", 0),
        ("A goal against starts after the mistake", 0),
        ("The first touch is due within 1.5 s", 0),
        ("A start above 1,400 uu/s has under 1 s of lead-in", 0),
    ],
)
def test_a_fault_is_rare(faults, fault, most):
    assert is_within(faults[fault], most), f"{sum(faults[fault])} of {len(faults[fault])}"


def test_a_judge_that_takes_any_touch_would_be_noticed(runback, folder, drills):
    mistakes = [drill for drill in drills if drill.is_mistake]
    lines = fairness.rehearsed(runback.path, folder, mistakes, "recorded")
    assert not is_within([line["touch"] is not None for line in lines], 0.1)


def test_late_starts_would_be_noticed(drills):
    late = [
        replace(drill, scenario=drill.scenario | {"takeover": drill.scenario["focus"]})
        for drill in drills
        if drill.kind == "conceded"
    ]
    assert any(drill.starts_after_mistake for drill in late)


@pytest.mark.parametrize(("sort", "least"), [("scored", 0.85), ("mistakes", 0.7)])
def test_good_play_wins(searched, sort, least):
    assert share([line["success"] for _, line in searched[sort]]) >= least


def test_its_controls_win_again_in_python_and_empty_ones_do_not(searched):
    wins = [pair for pairs in searched.values() for pair in pairs if pair[1]["success"]]
    again = [rehearse(drill.scenario, fairness.player_of(line["controls"])) for drill, line in wins]
    assert all(result["success"] for result in again)
    empty = [rehearse(drill.scenario, fairness.player_of([[0] * 9])) for drill, _ in wins]
    assert is_within([result["success"] for result in empty], 0.01)
