import itertools
import json
import shutil
import struct

import bots
import fairness
import pytest
from arena import games_meshes
from runback import read_pack
from runback.practice import rehearse


@pytest.fixture
def pack(demo):
    return demo / "made-up-drills.runback"


def test_each_drill_gets_a_line_in_the_order_given(runback, pack, demo):
    scenario = next(demo.glob("scenarios/*goal*"))
    lines = runback.json("rehearse", pack, scenario, "--driver", "recorded", "--json")
    assert [(line["file"], line["kind"], line["outcome"], line["success"]) for line in lines] == [
        (str(pack), "kickoff", "won", True),
        (str(pack), "scored", "lost", False),
        (str(scenario), "mark", "lost", False),
    ]
    assert lines[1]["title"] == "Scored at 4:47, at 72 km/h"
    assert lines[1]["recorded_touch"] == pytest.approx(2, abs=0.05)
    assert lines[1]["touch"] == pytest.approx(2, abs=0.25)
    assert (lines[1]["grade"], lines[1]["advice"][-21:]) == ("D", "but it did not go in.")


@pytest.mark.parametrize("driver", ["absent", "idle"])
def test_nobody_wins_by_doing_nothing(runback, pack, driver):
    result = runback("rehearse", pack, "--driver", driver)
    assert "0 of 2 succeeded" in result.err


@pytest.mark.release
def test_the_best_driver_repeats_and_wins_at_a_persons_pace(runback, pack):
    lines = runback.json("rehearse", pack, "--driver", "best", "--json")
    assert runback.json("rehearse", pack, "--driver", "best", "--json", "--jobs", 1) == lines
    for drill, line in zip(read_pack(pack)["drills"], lines, strict=True):
        assert line["success"]
        assert line["grade"] in "ABC"
        assert line["advice"].startswith("You hit the ball at")
        assert line["touch"] <= line["hit"] < line["seconds"]
        assert 0 <= line["difficulty"] <= 1
        ticks = [row[0] for row in line["controls"]]
        assert ticks[0] == 0
        assert ticks[1] >= 24
        assert min(later - tick for tick, later in itertools.pairwise(ticks)) >= 4
        assert rehearse(drill, fairness.player_of(line["controls"]))["success"]
        assert not rehearse(drill, fairness.player_of([[0] * 9]))["success"]


@pytest.mark.release
def test_the_best_driver_says_when_nothing_wins(runback, tmp_path):
    ball = bots.body((0, -4500, 93), (0, -2000, 0))
    drill = bots.drill_of("save", ball, [bots.body((0, 3000, 17))], [0])
    (line,) = bots.rehearsed(runback.path, tmp_path, [drill], "--driver", "best")
    assert (line["outcome"], line["grade"], line["difficulty"]) == ("conceded", "F", None)
    assert line["controls"]


def test_a_bad_input_is_named_and_the_rest_is_played(runback, pack, demo, replay, tmp_path):
    hoops = json.loads(next(demo.glob("scenarios/*goal*")).read_text()) | {"mode": "hoops"}
    (tmp_path / "hoops.json").write_text(json.dumps(hoops))
    result = runback("rehearse", tmp_path / "hoops.json", replay, pack, "--json", code=1)
    assert "hoops.json: only Soccar in the standard arena" in result.err
    assert "made-up-match.replay: this is a replay" in result.err
    assert len(result.out.splitlines()) == 2


def test_a_bad_choice_is_wrong_usage(runback, pack):
    assert "absent, idle, recorded, bot" in runback("rehearse", pack, "--driver", "me", code=2).err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no collision meshes"),
        (b"mesh", "not a collision mesh"),
        (struct.pack("<5i3f", 1, 1, 0, 0, 1, 0, 0, 0), "no such vertex"),
        (struct.pack("<5i3f", 1, 1, 0, 0, 0, 0, float("nan"), 0), "far outside"),
    ],
)
def test_bad_meshes_are_refused(runback, pack, tmp_path, content, cause):
    if content:
        (tmp_path / "a.cmf").write_bytes(content)
    assert cause in runback("rehearse", pack, "--meshes", tmp_path, code=1).err


@pytest.mark.release
def test_a_players_own_meshes_are_used(runback, tmp_path):
    """Without its back walls and goals, the ball of a wide shot crosses the line."""
    ball = bots.body((2000, 4000, 500), (0, 2000, 0))
    drill = bots.drill_of("missed", ball, [bots.body((0, 0, 17))], [0])
    shutil.copy(games_meshes() / "soccar/mesh_8.cmf", tmp_path)
    for meshes, outcome in ((games_meshes(), "lost"), (tmp_path, "goal")):
        (line,) = bots.rehearsed(runback.path, tmp_path, [drill], "--meshes", meshes)
        assert line["outcome"] == outcome


@pytest.mark.release
@pytest.mark.parametrize(
    ("situations", "least"),
    [(bots.kickoffs, 0.95), (bots.open_nets, 0.8), (bots.shots_on_goal, 0.8)],
)
def test_the_bot_plays_where_an_idle_car_fails(runback, tmp_path, situations, least):
    drills = list(situations(50, seed=7))
    bot, idle = (
        sum(
            line["success"]
            for line in bots.rehearsed(runback.path, tmp_path, drills, "--driver", name)
        )
        for name in ("bot", "idle")
    )
    assert bot >= least * len(drills)
    assert idle <= 0.2 * len(drills)


@pytest.mark.release
def test_rivals_react_and_the_better_ones_score_sooner(runback, tmp_path):
    drills = []
    for drill in bots.open_nets(20, seed=3):
        (frame, *_) = drill["frames"]
        cars = [bots.body((3000, -4000, 17)), frame["cars"][0]]
        drills.append(bots.drill_of("mark", frame["balls"][0], cars, [1, 0], seconds=0.02))
        drills[-1]["frames"].append({**drills[-1]["frames"][-1], "frame": 3, "time": 9})

    def seconds_with(*options):
        lines = bots.rehearsed(runback.path, tmp_path, drills, "--driver", "idle", *options)
        return [line["seconds"] for line in lines if line["outcome"] == "conceded"]

    rookie, best = (
        seconds_with("--opponents", "reacting", "--skill", skill)
        for skill in ("rookie", "all-star")
    )
    assert len(seconds_with()) <= 2 < 12 <= min(len(rookie), len(best))
    assert sum(best) / len(best) < sum(rookie) / len(rookie)


@pytest.mark.corpus
def test_every_run_gives_the_same_whatever_came_before(runback, matches, tmp_path):
    runback("scenario", matches[6], "--kind", "all", "-o", tmp_path)
    files = sorted(tmp_path.iterdir())
    options = ("--driver", "bot", "--opponents", "reacting", "--teammates", "reacting", "--json")
    forwards = runback.json("rehearse", *files, *options, "--jobs", 1)
    assert len({line["outcome"] for line in forwards}) > 3
    assert runback.json("rehearse", *files[::-1], *options)[::-1] == forwards
