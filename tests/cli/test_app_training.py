"""The app's ways to practise, and the packs of the game's Custom Training."""

import json
import shutil

import pytest

SCORED = {"kind": "scored", "frame": 579, "player": 0}


@pytest.fixture
def account(tmp_path):
    folder = tmp_path / "Documents/My Games/Rocket League/TAGame/Training/0000000000000000"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def downloaded(runback, demo, account):
    """A pack of one shot, among those that the game has downloaded."""
    runback("scenario", demo / "made-up-drills.runback", "--training", "-o", account / "Downloaded")
    (path,) = (account / "Downloaded").iterdir()
    return path


def opened_file(running):
    return running.call("start")["place"].split("/")[1]


def titles_in_game(running):
    return sorted(pack["title"] for pack in running.call("training_packs")["packs"])


def test_the_stored_way_opens_and_a_damaged_one_is_asked_again(app, root, tmp_path):
    (tmp_path / "runback").mkdir()
    stored = shutil.copy(
        root / "tests/stored/practising-1.json", tmp_path / "runback/practising.json"
    )
    with app() as running:
        assert running.call("ways")["chosen"] == "training"
        assert running.request("call/ways", json.dumps({"choose": "bicycle"}))[0] == 400
        stored.write_text("{")
        ways = running.call("ways")
        assert ways["chosen"] is None
        assert "practising.json" in ways["warnings"][0]
        assert running.call("ways", choose="here")["chosen"] == "here"


@pytest.mark.usefixtures("account")
def test_single_drills_replace_each_other_and_not_the_workout(app, replay):
    with app(replay) as running:
        goal = {"file": opened_file(running), **SCORED}
        pack = {"file": running.call("change_pack", add=[goal])["file"], "whole_pack": True}
        running.call("write_training", **pack)
        running.call("write_training", **pack, only_due=True, todays_workout=True)
        first = running.call("write_training", **goal)
        second = running.call("write_training", file=goal["file"], first=500, last=579, driver=0)
        assert first["packs"][0]["file_name"] != second["packs"][0]["file_name"]
        titles = ["My drills shots", "runback drill shots", "runback workout shots"]
        assert titles_in_game(running) == titles

        unfit = running.call("write_training", file=goal["file"], first=300, last=305, driver=3)
        assert (unfit["packs"], len(unfit["left_out"])) == ([], 1)
        assert titles_in_game(running) == titles


@pytest.mark.usefixtures("account")
def test_what_is_due_goes_to_the_game_and_to_the_plugin(app, replay, tmp_path):
    drills = tmp_path / "runback/drills"
    with app(replay) as running:
        running.call("change_pack", add=[{"file": opened_file(running), **SCORED}])
        assert b"no drill has been" in running.request("call/practise", '{"practised":true}')[1]
        (drill,) = running.call("packs")["packs"][0]["drills"]
        day = {"date": "2024-05-01", "attempts": 1, "successes": 0}
        past = {"id": drill["id"], "title": "Goal", "kind": "scored", "days": [day]}
        progress = {"format": "runback.progress", "version": 1, "drills": [past]}
        (drills / "progress.json").write_text(json.dumps(progress))

        running.call("write_training", practised=True)
        assert titles_in_game(running) == ["runback due shots"]
        running.call("practise", practised=True)
        due = running.call("packs")["packs"][0]
    assert [each["id"] for each in due["drills"]] == [drill["id"]]
    assert (drills / "next.txt").read_text().lower().startswith("pack_due")


def test_a_pack_of_the_game_is_played_and_never_changed(app, downloaded, account):
    before = downloaded.read_bytes()
    with app() as running:
        (listed,) = running.call("training_packs")["packs"]
        assert (listed["tab"], listed["shots"]) == ("Downloaded", 1)
        file = listed["file"]
        pack = running.call("pack", file=file)
        assert not pack["is_own"]
        (drill,) = pack["drills"]
        assert running.request(f"view/{file}/key/{drill['key']}")[0] == 200
        running.call("drive", file=file, key=drill["key"])
        running.call("practise", file=file, whole_pack=True)
        there = running.call("write_training", file=file, whole_pack=True)["already_there"]
        assert there["tab"] == "Downloaded"
        running.call("change_pack", file=file, id=drill["id"], note="Mine")
        running.call("change_pack", file=file, remove=True)
    assert list(account.glob("*/*")) == [downloaded]
    assert downloaded.read_bytes() == before


def test_a_training_pack_can_be_dropped_or_opened(app, downloaded, tmp_path):
    sent = shutil.move(downloaded, tmp_path / "sent.Tem")
    with app(sent) as running:
        (listed,) = running.call("training_packs")["packs"]
        assert running.call("start")["place"] == f"drills/{listed['file']}"
        place = json.loads(running.request("drop/sent.Tem", sent.read_bytes())[1])["place"]
        (copy,) = running.call("packs")["packs"]
        assert (place, len(copy["drills"])) == (f"drills/{copy['file']}", 1)


def test_a_damaged_training_pack_says_what_to_do(app, downloaded):
    downloaded.write_bytes(downloaded.read_bytes()[:-20])
    with app() as running:
        (listed,) = running.call("training_packs")["packs"]
        status, dropped = running.request("drop/cut.Tem", downloaded.read_bytes())
        assert status == 400
        assert running.call("packs")["packs"] == []
        shown = running.call("pack", file=listed["file"])
    for message in (listed["error"], shown["error"], dropped.decode()):
        assert "the file is cut short. Save or download this training pack again" in message
