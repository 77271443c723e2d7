"""What commit 80d1770 stored. Its ids of drills end in the lead time."""

import json
import shutil
from pathlib import Path

import pytest
import runback as package
from runback import _core

pytestmark = pytest.mark.release
RELEASE = Path(__file__).parent / "release-2"
MATCH = "00000000000000000000000000000DE0"
SCORED = f"{MATCH}/scored/579/0"


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "runback/drills"
    folder.mkdir(parents=True)
    for name in ("week-1.runback", "clip.json", "progress.json"):
        shutil.copy(RELEASE / name, folder)
    shutil.copy(RELEASE / "folders.txt", folder.parent)
    return folder


def attempts_in(drill):
    return sum(day["attempts"] for day in drill["days"])


def test_its_pack_and_its_folders_open_whole(app, home, validate):
    drills = package.read_pack(RELEASE / "week-1.runback")["drills"]
    assert [drill["frames"][-1]["frame"] for drill in drills] == [579, 579, 430, 430]
    for drill in drills:
        validate(drill)
    with app() as running:
        assert running.call("setup")["chosen_folders"] == ["/replays/Повторы"]
        (pack,) = running.call("packs")["packs"]
    assert [drill["id"] for drill in pack["drills"]] == [
        SCORED,
        f"{SCORED}/3.0",
        f"clip:{MATCH}/mark/400-430/0",
        f"clip:{MATCH}/mark/415-430/0",
    ]


def test_its_drills_keep_their_starts_and_are_judged(runback):
    pack = RELEASE / "week-1.runback"
    lines = runback.json("rehearse", pack, "--driver", "recorded", "--json")
    starts = [drill["takeover"]["time"] for drill in package.read_pack(pack)["drills"]]
    assert starts == pytest.approx([0.5, 7, 0, 0], abs=1e-3)
    # A start that is chosen today leaves more time than the first.
    assert [line["recorded_touch"] for line in lines] == [1.267, 1.6, None, None]
    assert [line["success"] for line in lines] == [True, True, False, False]
    idle = runback.json("rehearse", pack, "--driver", "idle", "--json")
    assert [line["grade"] for line in idle] == ["F"] * 4


def test_its_progress_is_shown_with_its_drills(app, home):
    with app() as running:
        drills = running.call("progress")["drills"]
        (pack,) = running.call("packs")["packs"]
    numbers = {drill["key"]: number for number, drill in enumerate(pack["drills"], 1)}
    found = [(numbers.get(drill["source"].get("key"), 0), attempts_in(drill)) for drill in drills]
    # Two starts of one moment had one attempt and two.
    assert sorted(found) == [(0, 5), (1, 1 + 2), (3, 3), (4, 4)]


def test_a_new_attempt_is_added_to_its_progress(home):
    session = _core.PracticeSession(home.parent)
    for entry in _core.entries_in(home / "week-1.runback")[1:3]:
        engine = _core.Engine(entry, _core.Host(*[True] * 6))
        session.begin(engine)
        engine.begin_at_once()
        while not engine.is_finished():
            engine.tick(_core.Observation([0] * 8, 1))
        session.follow(engine)
    assert session.finish() == []
    drills = json.loads((home / "progress.json").read_text())["drills"]
    assert {drill["id"]: attempts_in(drill) for drill in drills} == {
        SCORED: 1 + 2 + 1,
        f"clip:{MATCH}/mark/400-430/0": 3 + 1,
        f"{MATCH}/mark/430/0/0.5": 4,
        f"{MATCH}/mark/215/0/0.5": 5,
    }
