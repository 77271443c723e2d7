"""The program against values that other decoders gave for real replays."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

pytestmark = pytest.mark.corpus


@pytest.fixture(scope="module")
def folder(corpus):
    return corpus / "rocket-league"


@pytest.fixture(scope="module")
def expected(folder):
    paths = sorted(folder.glob("*.replay"))
    assert paths
    return {str(p): json.loads((folder / f"expected/{p.name}.json").read_text()) for p in paths}


@pytest.fixture(scope="module")
def infos(runback, folder):
    return {info["file"]: info for info in runback.json("info", folder, "--json")}


def frames_of(marks):
    return [mark["frame"] for mark in marks for _ in range(mark["count"])]


def test_check_passes(runback, folder, expected):
    checked = {line["file"]: line["frames"] for line in runback.json("check", folder, "--json")}
    assert checked == {file: values["frames"] for file, values in expected.items()}


def test_marks(runback, folder, expected, infos):
    listed = {line["file"]: line["marks"] for line in runback.json("marks", folder, "--json")}
    assert {file: frames_of(marks) for file, marks in listed.items()} == {
        file: sorted(values["user_marks"])
        for file, values in expected.items()
        if values["user_marks"]
    }
    pairs = [
        pair for file in listed for pair in zip(listed[file], infos[file]["marks"], strict=True)
    ]
    assert sum(guess["kind"] != known["kind"] for guess, known in pairs) <= 2
    assert max(abs((guess["time"] or 0) - (known["time"] or 0)) for guess, known in pairs) < 2.5


def test_info(expected, infos):
    contradictory = ("boxcars__51235", "boxcars__c62cb", "boxcars__d5d6c")
    for file, values in expected.items():
        info = infos[file]
        assert info["frames"] == values["frames"], file
        counts = [sum(goal["team"] == team for goal in info["goals"]) for team in (0, 1)]
        explained = [text for text in info["warnings"] if text.startswith("the goals are")]
        assert len(explained) == (counts != info["score"]), file
        others = len(info["warnings"]) - len(explained)
        assert others == any(name in str(file) for name in contradictory) or not info["frames"], (
            file
        )
        assert frames_of(info["marks"]) == sorted(values["user_marks"]), file
        players = sorted(info["players"], key=lambda p: (p["team"], p["name"].encode()))
        assert [{"name": p["name"], "team": p["team"]} for p in players] == values["players"], file
        goals = [{key: goal[key] for key in ("frame", "team", "scorer")} for goal in info["goals"]]
        if values.get("goals_partial"):
            goals = [goal for goal in goals if goal in values["goals"]]
        assert goals == values["goals"], file


def test_goals_under_lag_in_training_and_around_a_reset(runback, folder, infos):
    lagging = infos[str(folder / "boxcars__51235.replay")]["goals"]
    assert [goal["frame"] for goal in lagging] == [2161, 2586, 4065, 5400, 5901, 6855]
    assert all(goal["player"] is not None for goal in lagging)
    assert len(infos[str(folder / "boxcars__43a9.replay")]["goals"]) == 10

    reset = folder / "subtr__post-eac-private-2026-04-28.replay"
    (stats,) = runback.json("stats", reset, "--json", "--strict")
    for side in ("players", "teams"):
        assert [entry["stats"]["core"]["goals"] for entry in stats[side]] == [8, 13]
    assert "reset at frame 11743" in stats["warnings"][0]


@pytest.mark.parametrize(
    ("name", "score"), [("rattletrap__d428", [5, 1]), ("boxcars__42f2", [5, 2])]
)
def test_the_last_frame_has_the_final_score(runback, folder, name, score):
    rows = runback.json("export", folder / f"{name}.replay", "--table=frames", "--format=jsonl")
    assert [rows[-1]["blue_score"], rows[-1]["orange_score"]] == score


def test_a_player_by_the_headers_name(runback, folder):
    arguments = ["--goal", 2, "--player", "Aakorn", "-o", "-"]
    (scenario,) = runback.json("scenario", folder / "boxcars__13c2.replay", *arguments)
    assert "Aakorn" not in [player["name"] for player in scenario["players"]]


@pytest.mark.full
def test_every_sample_through_scenario(runback, expected):
    def compare(file, sample):
        frame = sample["frame"]
        window = ["--before", 0.3, "--after", 0.1]
        (scenario,) = runback.json("scenario", file, "--frame", frame, *window, "-o", "-")
        (state,) = (state for state in scenario["frames"] if state["frame"] == frame)
        names = {player["id"]: player["name"] for player in scenario["players"]}
        cars = [car for car in state["cars"] if names[car["player"]] == sample["body"]]
        (body,) = state["balls"] if sample["body"] == "ball" else cars

        where = f"{file} {frame}"
        assert body["recorded"], where
        for key, tolerance in [("location", 0.01), ("velocity", 0.01), ("angular_velocity", 2e-4)]:
            assert body[key] == pytest.approx(sample[key], abs=tolerance), where
        for ours, theirs in zip(body["rotator"], sample["rotator"], strict=True):
            assert (ours - theirs + 1) % 65536 <= 2, where

    cases = [(file, sample) for file, values in expected.items() for sample in values["samples"]]
    with ThreadPoolExecutor(4) as pool:
        assert len(list(pool.map(lambda case: compare(*case), cases))) > 1000


def test_every_usable_mark_gets_a_valid_scenario(runback, folder, infos, validate, tmp_path):
    runback("scenario", folder, "-o", tmp_path)
    covered = []
    for path in tmp_path.iterdir():
        scenario = json.loads(path.read_text())
        validate(scenario)
        covered += [(scenario["source"]["file"], frame) for frame in scenario["source"]["marks"]]
        times = [frame["time"] for frame in scenario["frames"]]
        assert max(b - a for a, b in zip(times, times[1:], strict=False)) < 0.5, path  # noqa: RUF007
    assert sorted(covered) == sorted(
        (Path(file).name, mark["frame"])
        for file, info in infos.items()
        for mark in info["marks"]
        if mark["kind"] != "keep"
    )
    runback("check", *tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("boxcars__5a06", "keep"),
        ("boxcars__419a", "keep"),
        ("boxcars__2b37b", "moment"),
        ("boxcars__70865", "keep goal"),
        ("boxcars__59d3", "moment goal goal goal goal goal"),
        ("boxcars__58b2", "keep goal goal goal goal goal goal goal goal moment"),
        ("rattletrap__0ad2", "goal"),
    ],
)
def test_the_seven_places_of_a_mark(folder, infos, name, kinds):
    assert [mark["kind"] for mark in infos[f"{folder}/{name}.replay"]["marks"]] == kinds.split()
