import json
import math
import re
import shutil

import jsonschema
import pytest
from replay_edits import with_header_text


def test_demo_says_that_it_is_made_up_and_can_run_twice(runback, demo):
    assert "made up" in runback("demo", demo).out


def test_demo_scenarios_are_valid_and_tell_the_story(demo, validate):
    moment, goal = (json.loads(path.read_text()) for path in sorted(demo.glob("scenarios/*")))
    validate(moment)
    validate(goal)
    assert (goal["focus"]["goal"], goal["source"]["marks"]) == (1, [624])
    assert goal["frames"][-1]["balls"][0]["location"][1] > 5120
    assert {"touch", "pickup", "demolition", "shot", "assist", "goal"} == {
        event["type"] for event in goal["events"]
    }
    assert {len(frame["cars"]) for frame in goal["frames"]} == {3, 4}
    for frame in moment["frames"] + goal["frames"]:
        for car in frame["cars"]:
            assert math.hypot(*car["velocity"]) <= 2300
            assert math.hypot(*car["angular_velocity"]) <= 5.5


def test_the_schema_can_refuse(demo, validate):
    scenario = json.loads(next(demo.glob("scenarios/*")).read_text())
    scenario["frames"][-1]["cars"][0]["bost"] = 1
    with pytest.raises(jsonschema.ValidationError):
        validate(scenario)


@pytest.mark.parametrize(
    ("choice", "frame"),
    [
        ("--mark 1", 267),
        ("--mark 2", 579),
        ("--goal 1", 579),
        ("--frame 0", 0),
        ("--clock 4:50", 486),
    ],
)
def test_a_moment_can_be_chosen(runback, replay, choice, frame):
    (scenario,) = runback.json("scenario", replay, *choice.split(), "-o", "-")
    assert scenario["focus"]["frame"] == frame


def test_options_shape_the_scenario(runback, replay):
    options = ["--frame=400", "--before=2", "--after=0.5", "--takeover", "-1.5"]
    (scenario,) = runback.json("scenario", replay, *options, "--player", "orange two", "-o", "-")
    assert (scenario["frames"][0]["frame"], scenario["frames"][-1]["frame"]) == (340, 415)
    assert scenario["focus"]["player"] == 3
    assert scenario["takeover"]["time"] == pytest.approx(0.5, abs=1e-3)


def test_a_found_moment_holds_its_lead_in_or_as_much_as_before_asks_for(runback, replay):
    def cut(*options):
        (scenario,) = runback.json("scenario", replay, "--kind", "scored", *options, "-o", "-")
        return scenario["takeover"]["time"], scenario["focus"]["time"]

    start, goal = cut()
    assert start == pytest.approx(1.5, abs=0.04)
    longer_start, longer_goal = cut("--before", 8)
    assert longer_goal == pytest.approx(8, abs=0.1)
    assert longer_goal - longer_start == pytest.approx(goal - start, abs=1e-3)
    assert cut("--before", 2)[1] == pytest.approx(2, abs=0.1)
    moved_start, moved_goal = cut("--takeover", -2)
    assert moved_goal - moved_start == pytest.approx(2, abs=0.04)


def test_a_second_run_skips_and_an_edit_survives(runback, replay, tmp_path):
    def statuses(*options):
        (line,) = runback.json("scenario", replay, "-o", tmp_path, "--json", *options)
        return [entry["status"] for entry in line["scenarios"]]

    assert "scored by Blue One" in runback("scenario", replay, "-o", tmp_path).out
    edited = min(tmp_path.iterdir())
    edited.write_text("mine")
    assert statuses() == ["kept", "unchanged"]
    assert edited.read_text() == "mine"
    assert statuses("--force") == ["written", "unchanged"]


def test_replays_with_one_name_do_not_collide(runback, replay, tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        other = with_header_text(replay.read_bytes(), b"0DE0", f"0DE{folder}".encode())
        (tmp_path / folder / "same.replay").write_bytes(other)
    runback("scenario", tmp_path, "-o", tmp_path / "out")
    assert len(list((tmp_path / "out").iterdir())) == 4


def test_one_output_file(runback, replay, tmp_path):
    output = tmp_path / "goal.json"
    assert "2 marked moments" in runback("scenario", replay, "-o", output, code=1).err
    runback("scenario", replay, "--goal", "1", "-o", output)
    assert "--force" in runback("scenario", replay, "--mark", "1", "-o", output, code=1).err
    assert runback.json("info", output, "--json")[0]["frames"] == 301
    assert runback.json("check", output, "--json")[0]["ok"]


def test_the_input_is_never_the_output(runback, replay, tmp_path):
    copy = shutil.copy(replay, tmp_path / "a.json")
    runback("scenario", copy, "--goal", "1", "-o", copy, "--force", code=2)
    assert copy.read_bytes() == replay.read_bytes()


def test_standard_input(runback, replay):
    assert len(runback.json("scenario", "-", "-o", "-", input=replay.read_bytes())) == 2


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--goal 2", "the replay has 1 goal"),
        ("--frame 836", "frames 0 to 835"),
        ("--clock 0:01", "runs from 5:00"),
        ("--player Nobody", 'id:0 "Blue One"'),
    ],
)
def test_a_choice_that_the_replay_lacks_fails_with_what_it_has(runback, replay, options, reason):
    assert reason in runback("scenario", replay, *options.split(), "-o", "-", code=1).err


def test_install_writes_into_the_home(runback, replay, tmp_path):
    runback("scenario", replay, "--install", env={"HOME": str(tmp_path)})
    assert len(list(tmp_path.glob(".local/share/runback/drills/*.json"))) == 2
    runback("scenario", replay, "--install", "-o", tmp_path, code=2)


def test_only_an_unknown_mode_is_a_warning(runback, root):
    stored = (root / "tests/stored/scenario-1.json").read_text()
    (row,) = re.findall(r"^\| `mode` \|(.*)", (root / "docs/scenario.md").read_text(), re.MULTILINE)
    for mode in [*re.findall("`(.*?)`", row), "Hoops", "hoops "]:
        edited = stored.replace('"soccar"', f'"{mode}"').encode()
        assert ("will play as soccar" in runback("check", "-", input=edited).err) == (
            f"`{mode}`" not in row
        )
