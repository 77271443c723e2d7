"""The practice engine in RocketSim, on a sample. `./dev bench --only accuracy` runs all drills."""

import json

import pytest
import rehearsals
import runback
from runback.practice import rehearse

pytestmark = [pytest.mark.release, pytest.mark.filterwarnings("ignore:.*the goals are")]


@pytest.fixture(scope="module")
def replays(matches):
    return [runback.read(path) for path in matches[:4]]


@pytest.fixture(scope="module")
def kickoff(replay):
    (drill,) = runback.read(replay).scenarios(kind="kickoff")
    return drill


def mean(answers):
    assert len(answers) >= 15
    return sum(answers) / len(answers)


def chase(arena, car):
    state = car.get_state()
    way = arena.ball.get_state().pos.as_numpy() - state.pos.as_numpy()
    steer = max(-1, min(1, float(way @ state.rot_mat.right.as_numpy()) / 100))
    return [1, steer, 0, 0, 0, 0, 1, 0]


def just_before_the_shot(drill):
    """From a person's start, a driver that does not steer back to its path seldom gets there."""
    own = (drill["focus"]["player"], "touch")
    touches = [
        event["time"] for event in drill["events"] if (event["player"], event["type"]) == own
    ]
    return drill | {"takeover": {"time": max(0, max(touches, default=0) - 1.25)}}


def test_any_function_can_drive(kickoff):
    assert rehearse(kickoff)["touch"] is None
    result = rehearse(kickoff, chase, opponents="none", teammates="none", mirror=True)
    assert result["touch"] is not None
    assert result["seconds"] > result["touch"]


def test_bad_choices_are_named(kickoff):
    with pytest.raises(runback.Error, match="eight finite numbers"):
        rehearse(kickoff, lambda arena, car: [float("nan")] * 8)
    with pytest.raises(runback.Error, match="give it as bots"):
        rehearse(kickoff, opponents="reacting")
    with pytest.raises(runback.Error, match="only Soccar"):
        rehearse(kickoff | {"mode": "hoops"})


def test_the_command_gives_a_line_for_each_drill_and_goes_on(python, demo, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    drills = (tmp_path / "bad.json", demo / "made-up-drills.runback")
    result = python("-m", "runback.practice", "rehearse", *drills, "--json", code=1)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["title"][:6] for line in lines] == ["Drew t", "Scored"]
    assert {"file", "title", "outcome", "success", "seconds"} <= lines[0].keys()
    assert "bad.json" in result.stderr


@pytest.mark.corpus
def test_a_goal_against_happens_again_without_the_player(replays):
    drills = rehearsals.drills_of(replays, "conceded", [0, 1])[:20]
    assert mean(rehearsals.goals_again(drills)) >= 0.9
    assert mean(rehearsals.goals_again(drills, variation=1)) >= 0.8
    # The check can fail: a ball that stops following the recording seldom goes in.
    cut_short = [
        drill
        | {"frames": drill["frames"][:20], "events": [], "takeover": {"time": 0}}
        | {"focus": drill["focus"] | {"frame": drill["frames"][0]["frame"], "time": 0}}
        for drill in drills
    ]
    assert mean(rehearsals.goals_again(cut_short)) < 0.5


@pytest.mark.corpus
def test_the_recovered_controls_find_the_ball_again(replays):
    drills = [
        just_before_the_shot(each) for each in rehearsals.drills_of(replays, "scored", [])[:24]
    ]
    touches, goals = rehearsals.plays_again(drills)
    assert mean(touches) > 0.4
    assert mean(goals) > 0.1
    assert mean([rehearse(each, lambda *_: [0] * 8)["touch"] is None for each in drills]) > 0.6


@pytest.mark.corpus
def test_a_recorded_save_can_be_made_and_is_needed(replays):
    drills = rehearsals.drills_of(replays, "save", [])[:16]
    assert mean([rehearse(drill)["outcome"] == "conceded" for drill in drills]) > 0.6
    assert any(rehearse(drill, "recorded")["outcome"] == "saved" for drill in drills)


@pytest.mark.corpus
@pytest.mark.full
def test_watched_cars_keep_their_paths_and_random_drivers_break_nothing(replays):
    drills = rehearsals.drills_of(replays, "all", [0])[::10]
    assert len(drills) > 8
    for seed, drill in enumerate(drills):
        demolitions, furthest = rehearsals.watched(drill)
        assert demolitions == 0
        assert furthest < 60
        assert rehearsals.stays_sound(drill, seed)
